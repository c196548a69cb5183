"""The public data and reference outputs, which lie beside the checkout."""

import pytest
from datasets import SHARED, columns_of, community_of, samples_of  # noqa: F401

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason=f"no reference data in {SHARED}")
