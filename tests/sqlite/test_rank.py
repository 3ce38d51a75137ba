"""hmmseg_rank."""

import pytest


@pytest.mark.parametrize("flags", ["", "phrase", "any"])
@pytest.mark.parametrize(
    ("query", "true", "accidental"),
    [
        ("和服", "她穿着日本和服", "产品和服务"),
        ("华人", "海外华人的生活很丰富", "中华人民"),
        ("天真", "这个孩子非常天真", "今天真冷"),
    ],
)
def test_a_true_word_comes_before_an_accident(db, query, true, accidental, flags):
    db.create(accidental, true)
    assert db.ranked(query, flags) == [true, accidental]


def test_no_number_of_accidents_outranks_a_true_word(db):
    true = "我们上午参观寺院，" * 30 + "下午试穿日本和服"
    db.create("产品和服务，" * 20, true, "无关")
    assert db.ranked("和服")[0] == true


@pytest.mark.parametrize("distance", [0, 23, 24, 25, 47, 48, 49, 500])
def test_hits_are_judged_wherever_they_lie_in_a_long_row(db, distance):
    gap = "好 " * distance
    true, accidental = (f"{gap}产品和服务{gap}{end}{gap}" for end in ("她的日本和服", "产品和服务"))
    db.create(accidental, true)
    assert db.ranked("和服") == [true, accidental]


def test_part_of_a_word_lies_between_a_word_and_an_accident(db):
    db.use_words("鲸砚 舵荞 荞鲸砚舵 簪鲸 砚簪")
    rows = ["鲸砚舵荞", "荞鲸砚舵", "簪鲸砚簪"]
    db.create(*reversed(rows))
    assert db.ranked("鲸砚") == rows


def test_more_hits_and_shorter_rows_come_first(db):
    rows = ["苹果，苹果，香蕉", "苹果，橘子，香蕉", "苹果，橘子，香蕉，葡萄，西瓜"]
    db.create(*reversed(rows))
    assert db.ranked("苹果") == rows


def test_column_weights_and_use_as_the_table_s_rank(db):
    db.execute("CREATE VIRTUAL TABLE t USING fts5(title, body, tokenize=hmmseg)")
    db.execute("INSERT INTO t VALUES ('苹果', '香蕉'), ('香蕉', '苹果')")
    for weights, order in (("5, 1", [1, 2]), ("1, 5", [2, 1]), ("0", [2, 1])):
        db.execute("INSERT INTO t(t, rank) VALUES ('rank', ?)", (f"hmmseg_rank({weights})",))
        assert db.column("SELECT rowid FROM t('苹果') ORDER BY rank") == order
