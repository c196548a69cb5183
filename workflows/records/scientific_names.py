"""The parts of a scientific name, and which spellings are one species.

Common names and codes share these columns. “Great spotted cuckoo” is no subspecies of “Great
spotted”, so words are dropped only from a name that shows itself to be scientific.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Optional

from ...core.data.column_names import folded
from .columns import fits, unaccented

_RANK = r"(subsp|ssp|subspecies|var|variety|subvar|f|fo|forma|form|subf|convar|morph)\.?"
# Hybrids, groups of species, doubts and misapplied names.
_UNSURE = (
    r"x|h[iy]brid[oe]?|(spp?|spec|cfr?|aff|nr|near|indet|agg|aggr|gr|grp|auct|cv)\.?|species"
    r"|group|complex|aggregate|sensu|non|or|s\.l(at)?\.?|lat\.|lato|.*[×/?+].*|['\"‘“].*"
    r"|\(?(feral|domestic)\)?"
)
# Written as subspecies, but their records say nothing of where the wild species lives.
_DOMESTIC = r"familiaris|dingo|catus|domestic(us|a|um)|caballus|asinus|hircus|aries|taurus|furo"
_PARTICLE = r"et|ex|in|and|&|al\.?,?|de[lnr]?|d[aiou]|dos|v[ao]n|l[ae]|ter|f\.\)?|fil\.\)?|d'.*"
_YEAR = r"[(\[]?(1[789]|20)\d\d[)\]]*,?"
_WORD = r"[a-z][a-z-]+"
_LATIN = r"(?!.*(ee|ck|sh|ght|ow))[a-z-]+([aeiox]|[aeiouy]s|um|on|en|[aeou]r|[nprl]s)"
# Spanish, Italian and English words seldom end like this.
_ONLY_LATIN = r".*(us|um|is|ae|ii|[ae]ns|[aeiy]x|nx|ops|ys|oides)"
_TYPICAL = rf"{_ONLY_LATIN}|.*(i|or|at[ae]|ic[ae]|osa|[ai]na|[ei]a|ll[ae]|[ou]la)|.*(ph|th|y).*a"
_ORDINARY_WORD = (
    r"has|is|was|max|status|species|area|media|data|index|sex|genus|census|basis|analysis|zona|la|las"
    r"|los|santa|sierra|laguna|isla|playa|rio|cerro|monte|lago|valle|bosque|finca|punta|villa"
)


class Name(NamedTuple):
    genus: str
    epithet: str
    below: tuple[str, ...]  # The epithets of a subspecies, variety or form.
    has_more: bool  # Whether anything follows the epithet.
    is_certain: bool  # Whether a rank, an author or a repeated word shows it to be scientific.

    @property
    def species(self) -> str:
        return f"{self.genus} {self.epithet}"

    def has_latin_endings(self) -> bool:
        words = (self.genus, self.epithet, *self.below)
        return all(fits(word, _LATIN) and not fits(word, _ORDINARY_WORD) for word in words)

    def has_word(self, pattern: str) -> bool:
        return any(fits(word, pattern) for word in (self.genus, self.epithet, *self.below))


@lru_cache(maxsize=65536)
def parse(text: str) -> Optional[Name]:
    """Return the parts of a name in lower case, or None if it may not name just one species.

    >>> parse("Solanum acaule Bitter subsp. punae (Juz.) Hawkes")[:3]
    ('solanum', 'acaule', ('punae',))
    >>> parse("Solanum cf. acaule"), parse("Salix alba x fragilis"), parse("Plot north 2")
    (None, None, None)
    """
    words = re.sub(r"(?<=\w)\(", " (", text.replace("_", " ")).split()
    if len(words) > 2 and re.fullmatch(r"\([A-Z][a-z]+\)", words[1]):
        del words[1]  # A subgenus.
    if len(words) < 2 or any(fits(word, _UNSURE) for word in words):
        return None
    genus, epithet, *rest = words
    epithet = epithet.rstrip(",")
    if not (fits(genus, _WORD) and fits(epithet, _WORD)):
        return None
    below: list[str] = []
    has_author = False
    is_certain = False
    follows_rank = False
    for word, following in zip(rest, [*rest[1:], ""]):
        is_epithet = fits(word, _WORD) and (word.islower() or folded(word) == folded(epithet))
        if follows_rank:
            below.append(word)
            follows_rank = False
        elif _is_rank(word, following):
            follows_rank = is_certain = True
        elif word in ("and", "&") and not has_author:  # Two species that look alike.
            return None
        elif fits(word, _PARTICLE) and (following or has_author):
            continue
        elif is_epithet and not has_author:
            below.append(word)
        elif _is_author(word) or (has_author and fits(word, _YEAR)):
            has_author = True
            is_certain |= "." in word or fits(word, _YEAR)
        else:
            return None
    genus, epithet, *below = (unaccented(folded(word)) for word in (genus, epithet, *below))
    is_certain |= epithet in below or genus == epithet
    return Name(genus, epithet, tuple(below), bool(rest), is_certain)


def _is_rank(word: str, following: str) -> bool:
    """After an author, “f.” may mean “the son”."""
    return fits(word, _RANK) and fits(following, _WORD) and not fits(following, _PARTICLE)


def _is_author(word: str) -> bool:
    """A lone letter or a code names a lineage, and no author but Linnaeus."""
    letters = word.strip("()[],")
    if re.fullmatch(r"l\.?|.*[a-z],?(1[789]|20)\d\d", letters, re.I):
        return True
    is_code = len(letters) < 2 or re.search(r"\d|^[IVX]+$", letters)
    return not is_code and (letters[0].isupper() or letters.endswith("."))


def species_keys(spellings: Iterable[str], are_scientific: bool = False) -> dict[str, str]:
    """Give the spellings of one species the same key.

    >>> keys = species_keys(["Aus bus L.", "AUS BUS", "Great spotted cuckoo"])
    >>> list(keys.values())
    ['aus bus', 'aus bus', 'great spotted cuckoo']
    >>> list(species_keys(["Canis lupus signatus", "Canis lupus familiaris"], True).values())
    ['canis lupus', 'canis lupus familiaris']
    """
    names = {text: parse(text) for text in spellings}
    parsed = [name for name in names.values() if name]
    proven = {name.species for name in parsed if name.is_certain}
    plain = {name.species for name in parsed if not name.has_more}
    keys = {}
    for text, name in names.items():
        keys[text] = folded(text)
        if name is None:
            continue
        if domestic := [
            word for word in name.below if word != name.epithet and fits(word, _DOMESTIC)
        ]:
            keys[text] = f"{name.species} {domestic[0]}"
            continue
        is_likely = name.species in plain or name.has_word(_ONLY_LATIN)
        if are_scientific or name.species in proven or (is_likely and name.has_latin_endings()):
            keys[text] = name.species
        elif not name.has_more:
            keys[text] = folded(text.replace("_", " "))
    return keys


def shared_name(spellings: Iterable[str]) -> str:
    """Name the species of some spellings. A spelling that has no rival stays as it is."""
    ordered = sorted(
        set(spellings), key=lambda text: (text != text.capitalize(), "_" in text, text)
    )
    names = list(map(parse, ordered))
    if len({folded(text) for text in ordered}) == 1 or names[0] is None:
        return ordered[0]
    plain = (text for text, name in zip(ordered, names) if name and not name.has_more)
    binomial = names[0].species.capitalize()
    return next((text for text in plain if unaccented(text) == binomial), binomial)


def may_be_scientific(text: str) -> bool:
    """Tell whether a text is written as a scientific name is. People and places have capitals."""
    name = parse(text)
    if name is None:
        return False
    return name.epithet in unaccented(text) and (
        name.has_latin_endings() or name.genus == name.epithet
    )


def is_typical(text: str) -> bool:
    """Tell whether a name is more like Latin than like a living language."""
    name = parse(text)
    if name is None or not may_be_scientific(text):
        return False
    return name.is_certain or name.has_word(_TYPICAL)
