"""The country that a record says it is in."""

COUNTRY_COLUMNS = ("countryCode", "country")
