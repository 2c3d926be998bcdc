"""Simulate every scenario again and store the results, which takes about ten minutes of CPU."""

import json
from concurrent.futures import ProcessPoolExecutor

from .scenarios import SCENARIOS, STORE, fingerprint, simulate

if __name__ == "__main__":
    results = {}
    with ProcessPoolExecutor() as pool:
        for name, how in SCENARIOS.items():
            print(name, flush=True)
            results[name] = {"runs": how.runs, "fingerprint": fingerprint(name)}
            results[name] |= simulate(name, how.runs, pool)
    STORE.write_text(json.dumps(results, separators=(",", ":")) + "\n", encoding="utf-8")
