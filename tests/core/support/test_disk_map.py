import pytest

from core.support.disk_map import DiskMap


def test_it_behaves_as_a_dictionary():
    items = DiskMap()
    items.update({"b": 1, "07": "007", "c": 3})
    items["b"] = 4
    del items["c"]
    assert list(items.items()) == [("b", 4), ("07", "007")]
    assert (len(items), "7" in items) == (2, False)
    with pytest.raises(KeyError):
        del items["c"]
