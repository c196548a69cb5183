"""Run the benchmarks that are named as arguments, or all of them, and print tables."""

from __future__ import annotations

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tools"))


def main() -> None:
    from session import leave, start_qgis

    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Users' Python caches what it compiles.
    start_qgis()
    import batches
    import cover
    import derive
    import fitting
    import inputs
    import joint
    import mainjob
    import mapping
    import peers
    import rare
    import toolbox
    import trees
    import truth
    from qgis.core import Qgis

    benchmarks = {
        work.__name__: work
        for work in (
            rare.accuracy,
            truth.shapes,
            truth.truth,
            rare.ensembles,
            rare.nulls,
            rare.pooling,
            trees.tree_fits,
            trees.tree_maps,
            joint.joint,
            joint.conditioning,
            fitting.fit,
            fitting.tune,
            fitting.select,
            fitting.export,
            mapping.predict,
            mainjob.sloth,
            mainjob.memory,
            batches.batch,
            inputs.gbif,
            inputs.thin,
            inputs.globe,
            inputs.align,
            derive.terrain,
            derive.bioclim,
            cover.cover,
            toolbox.toolbox,
            toolbox.loading,
        )
    }
    if unknown := set(sys.argv[1:]) - set(benchmarks):
        sys.exit(f"No benchmark is named {unknown.pop()}. Choose from: {', '.join(benchmarks)}")
    peers.install()
    print(f"QGIS {Qgis.QGIS_VERSION}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or benchmarks:
        with tempfile.TemporaryDirectory() as folder:
            benchmarks[name](Path(folder))
    leave()


if __name__ == "__main__":
    main()
