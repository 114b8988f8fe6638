"""`sampan play`: a match in the terminal."""

import json
import secrets
from pathlib import Path
from typing import Annotated

import typer

from sampan.bots.levels import LEVELS, table_bot
from sampan.bots.registry import for_each_seat, named_bot
from sampan.bots.search.bot import Bot
from sampan.cli.common import CliLanguage, GameId, Lang, Packs, local, show
from sampan.cli.match_options import Options, Preset, deck_named, names_in, options_of, save
from sampan.engine.api.errors import IllegalAction
from sampan.engine.match_state import MatchState
from sampan.engine.state import State
from sampan.engine.ui.narration import Narrator, plain_text
from sampan.engine.ui.view_types import CardView
from sampan.games.catalog import load_game
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import bilingual, localized

_YOU = 0
_HELP = bilingual(
    "Type an action's number or its words. “? NAME” shows a card, and “quit” leaves.",
    "행동의 번호나 표기를 입력하세요. “? 이름”은 카드를 보여 주고, “quit”은 끝냅니다.",
)


def play(
    game_id: GameId,
    bot: Annotated[str, typer.Option(metavar="LEVEL", help="random, easy, normal, hard, or module:Class.")] = "normal",
    bots: Annotated[str | None, typer.Option(metavar="A,B", help="Watch these bots play each other.")] = None,
    deck: Annotated[str | None, typer.Option(help="Your deck: a starter deck's name, or a deck list file.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deal and opponent.")] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the match's record in this file.")] = None,
    option: Options = None,
    preset: Preset = None,
    pack: Packs = None,
    lang: Lang = None,
) -> None:
    """Play against the computer in the terminal.

    Example: sampan play gwent --bot hard --record match.json
    """
    game = load_game(game_id, pack or [], preset, options_of(option))
    you = None if bots else _YOU
    names = for_each_seat(names_in(bots) if bots else [bot], game.seats)
    players = [_seated(name, seed) for name in names]
    state = game.new(seed, [None if deck is None else deck_named(game, deck), *[None] * (game.seats - 1)])
    narrator, told, kept = Narrator(game.presenter, game.pool.faces, you), 0, state.record()
    if you is not None:
        show(_HELP)
    while True:
        events = state.events(you)
        for event in events[told:]:
            show(f"  {plain_text(narrator.line(event), CliLanguage.language())}")
        told = len(events)
        if record:
            save(json.dumps(kept, ensure_ascii=False), record)
        if state.over:
            return
        seat = _YOU if you in state.waiting else state.waiting[0]
        action = _ask(game, state) if seat == you else state.notation(players[seat].choose(State(state)))
        if action is None:
            return
        state.apply(action, seat)
        kept["actions"].append([seat, action])


def _seated(name: str, seed: int | None) -> Bot:
    if seed is not None:
        return named_bot(name, seed)
    return table_bot(name) if name in LEVELS else named_bot(name, secrets.randbits(32))


def _ask(game: LoadedGame, state: MatchState) -> str | None:
    """Show the table and get a legal action from the player; None if they leave."""

    def name(card: CardView) -> str:
        return local(bilingual(card["name"], game.pool.faces[card["id"]].korean_for(card["name"])))

    view, actions = state.view(_YOU), state.legal_actions(_YOU)
    if [state.notation(action) for action in actions] == ["decline"]:
        return "decline"
    show("\n" + game.presenter.as_text(view, CliLanguage.language(), name))
    show(localized("Hand: {cards}", "손패: {cards}", cards=", ".join(map(name, view["seats"][_YOU]["hand"]))))
    for number, action in enumerate(actions, 1):
        choice = game.presenter.describe(state.position, action).as_choice(_YOU)
        show(f"{number:3}. {local(choice['label'])}  ({choice['action']})")
    show(view["prompt"]["text"])
    while (typed := _read_line()) not in ("quit", "q", "exit", "종료"):
        if typed.startswith("?") or not typed:
            card = game.pool.find(typed[1:])
            show(f"{local(card.name)}\n{local(game.pool.info(card)['text'])}" if card else _HELP)
            continue
        numbered = {str(number): action for number, action in enumerate(actions, 1)}
        try:
            return state.notation(state.resolve(numbered.get(typed, typed), _YOU))
        except IllegalAction as refusal:
            show(f"{local(refusal.text)} ({refusal.rule})")
    return None


def _read_line() -> str:
    try:
        return input("> ").strip()
    except EOFError:
        return "quit"
