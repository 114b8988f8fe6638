"""Two cards, and ways to save and read them."""

from sampan.games.catalog import load_cards, spec_of

ROWS = [
    ["name", "type", "cost", "health", "attack", "speed", "tags", "text"],
    ["Tin Lookout", "unit", "2", "3", "1", "2", "Hero, Robot", "Range 2.\nSpecial (1): Draw a card."],
    ["굴뚝 괴인", "unit", "3", "5", "2", "1", "괴인", "이 유닛이 리타이어하면 카드를 두 장 뽑는다."],
]
KOREAN_HEADER = ["이름", "종류", "비용", "체력", "공격력", "이동속도", "태그", "능력"]


def text_of(rows, separator=",", newline="\n"):
    return "".join(separator.join(f'"{cell}"' for cell in row) + "\n" for row in rows).replace("\n", newline)


def saved(tmp_path, data, name="cards.csv"):
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return tmp_path / name


def checked(path, game_id="one-punch"):
    """A pack's cards, problems and notes."""
    spec = spec_of(game_id)
    loaded = load_cards(spec, [path], {option.name: option.default for option in spec.options})
    return [loaded.pool.info(card) for card in loaded.packs[0].cards], loaded.problems, loaded.packs[0].notes


def places(problems):
    return [(problem.row, problem.column) for problem in problems]
