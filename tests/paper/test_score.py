import json

import pytest

from boggle_tray.compiler import compile_words

BOARD = "T A Qu E / R S I N / U E T A / F A L S"
COMMON = ["quit", "quiet", "rain", "train", "tar", "true", "nastiest"]


@pytest.fixture
def score(cli, tmp_path):
    """Score a round on a small dictionary, with a text file for each player."""
    blob = tmp_path / "words.bin"
    blob.write_bytes(compile_words([*COMMON, "squinter", "zebra"], COMMON))

    def run(*options, **lists):
        for name, words in lists.items():
            (tmp_path / f"{name}.txt").write_text(words, encoding="utf-8")
        paths = [tmp_path / f"{name}.txt" for name in lists]
        return cli("score", BOARD, *paths, "--dict", blob, *options)

    return run


def points(printed):
    return {player["name"]: player["points"] for player in json.loads(printed)["players"]}


def test_a_round_is_read_out(score):
    status, out, err = score(ann="quit quiet quiet at", bob="quit zebra tsi tar", cy="")
    assert (status, err) == (0, "")
    assert out == (
        "ann\n"
        "  quit             shared with bob\n"
        "  quiet            2 points\n"
        "  quiet            repeated\n"
        "  at               too short\n\n"
        "bob\n"
        "  quit             shared with ann\n"
        "  zebra            not on board\n"
        "  tsi              not a word\n"
        "  tar              1 point\n\n"
        "cy\n"
        "  (no words)\n\n"
        "Best words that nobody found\n"
        "  nastiest         11 points\n"
        "  train            2 points\n"
        "  rain             1 point\n"
        "  true             1 point\n"
        "  squinter         11 points\n\n"
        "Totals\n"
        "    2  ann\n"
        "    1  bob\n"
        "    0  cy\n\n"
        "ann wins with 2 points.\n"
    )


def test_json_is_alone_on_standard_output(score):
    status, out, err = score("--json", ann="Round 1\nQUIT\nTrain", bob="quit")
    result = json.loads(out)
    assert status == 0
    assert result["players"][0] == {
        "name": "ann",
        "points": 2,
        "min_length": 3,
        "words": [
            {"word": "quit", "verdict": "shared", "points": 0},
            {"word": "train", "verdict": "valid", "points": 2},
        ],
    }
    assert result["winners"] == ["ann"]
    assert result["missed"][0] == {"word": "nastiest", "points": 11}
    assert 'skipped "Round 1"' in err


def test_a_tie_and_a_round_that_nobody_wins(score):
    assert score(ann="rain", bob="tar", cy="true")[1].endswith(
        "ann, bob and cy tie with 1 point.\n"
    )
    assert score(ann="rain", bob="rain")[1].endswith("Nobody scored.\n")


@pytest.mark.parametrize(("child", "cy"), [("Cy", 2), ("cy=4", 1)])
def test_a_child_may_use_shorter_words(score, child, cy):
    words = "tar rain"
    out = score("--json", "--min-length", 5, "--child", child, ann=f"{words} quiet", cy=words)[1]
    assert points(out) == {"ann": 2, "cy": cy}


@pytest.mark.parametrize(
    ("child", "cause"),
    [
        ("dee", 'no list is named "dee". The players are "ann"'),
        ("ann=2", "3 or more"),
        ("ann=x", '"x"'),
    ],
)
def test_a_mistyped_child_is_refused(score, child, cause):
    status, out, err = score("--child", child, ann="quit")
    assert (status, out) == (2, "")
    assert cause in err


def test_the_default_dictionary_offers_ten_words_that_nobody_wrote(cli, tmp_path):
    path = tmp_path / "ann.txt"
    path.write_text("")
    best = [each["word"] for each in json.loads(cli("score", BOARD, path, "--json")[1])["missed"]]
    path.write_text(" ".join(best))
    next_best = [
        each["word"] for each in json.loads(cli("score", BOARD, path, "--json")[1])["missed"]
    ]
    assert len({*best, *next_best}) == 20


@pytest.mark.parametrize("options", [[], ["--json"], ["--child", "\x1b[2J"]])
def test_escapes_in_names_and_words_never_reach_the_terminal(cli, tmp_path, options):
    path = tmp_path / "round.csv"
    table = "Boggle \x1b[2J\n\x1b[31mAnn,Bob\u202e\nquit,quit\n\x1b[2Jrain,\x9b2J\nRound \x1b[1m 2"
    path.write_text(table, encoding="utf-8")
    _, out, err = cli("score", BOARD, path, *options)
    assert "[31mAnn" in out + err
    assert (out + err).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("name", "cause"), [("ann.txt", "No such file"), ("round.xlsx", "No such file"), ("", "folder")]
)
def test_a_missing_list_is_named(cli, tmp_path, name, cause):
    status, out, err = cli("score", BOARD, tmp_path / name)
    assert (status, out) == (2, "")
    assert cause in err
    assert str(tmp_path / name) in err
