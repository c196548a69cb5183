"""As on a map, the classes of a predictor that has no term do not matter at points."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from qgis.core import QgsProcessingException

from nichecast.core.data.predictors import Variable
from nichecast.core.methods.maxent import fit_maxent
from nichecast.core.model.members import TermSum
from nichecast.core.modelfile import save_model
from support import naive
from support.landscape import write_csv
from support.qgis_tools import Log, columns_in


@pytest.mark.parametrize("cover", [["x", "y"], ["c0", "y"]])
def test_points_get_their_prediction_and_no_warning(run, tmp_path, cover):
    model, path = fit_maxent(naive.simulated_samples(0, numeric=1)), tmp_path / "model.json"
    (member,) = model.members
    terms = tuple(pair for pair in member.function.terms if "cover" not in pair[0].predictors)
    plain = replace(model, members=(replace(member, function=TermSum(terms)),))
    sites = write_csv(tmp_path / "sites.csv", {"v0": [280, 295], "cover": cover})

    def predicted(fit):
        save_model(fit, path)
        log = Log()
        result = run("predictpoints", log, MODEL=path, INPUT=sites, OUTPUT="TEMPORARY_OUTPUT")
        return columns_in(result["OUTPUT"])["prediction"], "never saw" in log.text

    values, is_warned = predicted(plain)
    known = [Variable("v0", np.array([280.0, 295.0])), Variable("cover", np.zeros(2), ("c0",))]
    assert_allclose(values, naive.cloglog(plain, known))
    assert not is_warned
    if "c0" in cover:
        assert predicted(model)[1]
    else:
        with pytest.raises(QgsProcessingException, match="No value of “cover”"):
            predicted(model)
