"""Run the main job on the example landscape, and say where the results are."""

from __future__ import annotations

from session import ROOT, leave, start_qgis


def main() -> None:
    start_qgis()
    import processing

    folder = ROOT / "build" / "demo"
    data = processing.run("nichecast:exampledata", {"OUTPUT": str(folder / "data")})
    files = {
        "OUTPUT": "map.tif",
        "REPORT": "report.html",
        "CURVES": "curves.png",
        "MODEL": "model.json",
    }
    result = processing.run(
        "nichecast:modelspecies",
        {
            **{name: data[name] for name in ("OCCURRENCES", "PREDICTORS", "CATEGORICAL")},
            **{name: str(folder / file) for name, file in files.items()},
        },
    )
    print(f"Modelled {result['PRESENCES']} records. Test AUC: {result['TEST_AUC']:.2f}")
    print(f"Map:    {result['OUTPUT']}")
    print(f"Report: {result['REPORT']}")


if __name__ == "__main__":
    main()
    leave()
