"""The Korean of each help text, by its English. A test fails on one that is missing."""

HELP = {
    "Language; by default the locale's.": "언어. 정하지 않으면 시스템 언어를 따릅니다.",
    "Look after a server's data.": "서버의 데이터를 관리합니다.",
    "List profiles, packs, tables or tournaments, the newest first.": (
        "프로필, 팩, 테이블, 대회를 최근 것부터 나열합니다."
    ),
    "What to list.": "나열할 대상.",
    "How many to list.": "나열할 개수.",
    "Give a profile a new random password, and end its sessions.": (
        "프로필에 무작위 비밀번호를 새로 주고, 모든 세션을 끝냅니다."
    ),
    "A profile's name or id.": "프로필의 이름이나 id.",
    "Remove a profile, a pack, a table or a tournament for good.": "프로필, 팩, 테이블, 대회를 영구히 삭제합니다.",
    "What to remove.": "삭제할 대상.",
    "Its id or its link, or a profile's name.": "id나 링크, 또는 프로필의 이름.",
    "Do not ask first.": "묻지 않고 실행합니다.",
    "Print JSON.": "JSON으로 출력합니다.",
    "A card sheet, pack folder or zip.": "카드 시트, 팩 폴더, zip 파일.",
    "A card sheet, pack folder or zip. May be repeated.": "카드 시트, 팩 폴더, zip 파일. 여러 번 쓸 수 있습니다.",
    "A rule option. May be repeated.": "규칙 옵션. 여러 번 쓸 수 있습니다.",
    "A named group of rule options.": "미리 정해 둔 규칙 묶음의 이름.",
    "Gwent, Pixel Tactics and the One-Punch Man TCG. With no command, it opens them in the browser.": (
        "궨트, 픽셀 택틱스, 원펀맨 TCG. 명령 없이 실행하면 브라우저에서 엽니다."
    ),
    # serve
    "Serve the games, and open them in the browser.": "서버를 열고 브라우저에서 게임을 띄웁니다.",
    "The address to listen on. 0.0.0.0 lets friends on your network in.": (
        "접속을 받을 주소. 0.0.0.0이면 같은 네트워크의 친구도 들어올 수 있습니다."
    ),
    "The port. If it is busy, the next free one is taken.": "포트. 이미 쓰고 있으면 다음 빈 포트를 씁니다.",
    "A SQLite file or postgresql://…; by default a file in your data folder.": (
        "SQLite 파일이나 postgresql://… 주소. 정하지 않으면 사용자 데이터 폴더에 만듭니다."
    ),
    "The address that others use, if a proxy or a name leads here.": "프록시나 도메인을 거칠 때 남들이 접속하는 주소.",
    "Do not open the browser.": "브라우저를 열지 않습니다.",
    # play
    "Play against the computer in the terminal.": "터미널에서 컴퓨터와 대전합니다.",
    "random, easy, normal, hard, or module:Class.": (
        "random(무작위), easy(쉬움), normal(보통), hard(어려움) 또는 모듈:클래스."
    ),
    "Watch these bots play each other.": "이 봇들끼리의 대전을 관전합니다.",
    "Your deck: a starter deck's name, or a deck list file.": "내 덱. 기본 덱의 이름이나 덱 목록 파일.",
    "The same seed gives the same deal and opponent.": "시드가 같으면 받는 카드와 상대가 같습니다.",
    "Keep the match's record in this file.": "대전 기록을 이 파일에 저장합니다.",
    # replay
    "Verify a record by playing it again, and print its story. Exits with 1 if it does not hold.": (
        "기록을 다시 진행해 검증하고 경과를 출력합니다. 맞지 않으면 종료 코드는 1입니다."
    ),
    "A record, as `sampan play --record` or `state.record()` gives.": (
        "`sampan play --record`나 `state.record()`로 만든 기록."
    ),
    # deck
    "Show and check decks.": "덱을 보여 주거나 검사합니다.",
    "Print a starter deck as a list.": "기본 덱을 목록으로 출력합니다.",
    "A starter deck. An unknown name lists the known ones.": (
        "기본 덱의 이름. 없는 이름을 쓰면 있는 이름을 알려 줍니다."
    ),
    "Check a deck list against the deck rules. Exits with 1 if it is not legal.": (
        "덱 목록이 규칙에 맞는지 검사합니다. 맞지 않으면 종료 코드는 1입니다."
    ),
    "A deck list, one card a line.": "한 줄에 카드 한 종류씩 적은 덱 목록.",
    # simulate
    "Measure balance by playing matches between bots. Exits with 1 if a match failed.": (
        "봇끼리 경기를 치러 밸런스를 잽니다. 실패한 경기가 있으면 종료 코드는 1입니다."
    ),
    "How many matches to play.": "치를 경기 수.",
    "For all seats, or each side: a level, or module:Class.": "모든 자리 또는 편마다 쓸 봇. 난이도나 모듈:클래스.",
    "Starter decks or deck list files. One plays the field, two play each other, and more play all against all, as the "
    "starter decks do by default.": (
        "기본 덱이나 덱 목록 파일. 하나면 다른 기본 덱들과, 둘이면 서로, 그보다 많으면 모두가 모두와 겨룹니다. "
        "생략하면 기본 덱 전부가 겨룹니다."
    ),
    "The opponents of each of --decks.": "--decks의 덱들이 상대할 덱.",
    "Play each deal again with this pack, and compare.": "같은 패를 이 팩을 더해 다시 치르고 비교합니다.",
    "Play each deal again with this option, and compare.": "같은 패를 이 옵션으로 다시 치르고 비교합니다.",
    "The same seed gives the same result.": "시드가 같으면 결과도 같습니다.",
    "Processes; by default one for each core.": "프로세스 수. 생략하면 코어마다 하나입니다.",
    "Play on this Dask scheduler.": "이 Dask 스케줄러에서 경기를 치릅니다.",
    "Write a report with charts.": "차트가 있는 보고서를 저장합니다.",
    "Where failed matches are saved.": "실패한 경기를 저장할 폴더.",
    # cards
    "List, check, stage, measure, import and print cards.": (
        "카드를 나열하고, 검사하고, 시험하고, 측정하고, 가져오고, 인쇄합니다."
    ),
    "Say whether a card is too strong, too weak or in line. It plays until it is sure, or the time is up.": (
        "카드가 너무 강한지, 너무 약한지, 적정 수준인지 알려 줍니다. 결론이 나거나 시간이 다 될 때까지 겨룹니다."
    ),
    "The card's id or name.": "카드의 id나 이름.",
    "The longest that it may play.": "제한 시간(초).",
    "The most deals that it may play.": "치를 패의 최대 횟수.",
    "Play each card in many positions, and report the abilities that never took effect. Exits with 1 if any did not.": (
        "카드를 여러 상황에서 써 보고, 효과를 내지 못한 능력을 알려 줍니다. 하나라도 있으면 종료 코드는 1입니다."
    ),
    "A card's id or name. May be repeated. By default the packs' cards, or else every built-in one.": (
        "카드의 id나 이름. 여러 번 쓸 수 있습니다. 생략하면 팩의 카드를, 팩도 없으면 기본 카드를 시험합니다."
    ),
    "List a game's cards with their text.": "게임의 카드를 능력과 함께 나열합니다.",
    "Read a pack, and show how each card was understood. Exits with 1 if any was not.": (
        "팩을 읽고 카드마다 어떻게 해석했는지 보여 줍니다. 읽지 못한 카드가 있으면 종료 코드는 1입니다."
    ),
    "Turn published Gwent cards into a pack, and list those that could not be read.": (
        "궨트의 정식 카드를 팩으로 바꾸고, 읽지 못한 카드를 알려 줍니다."
    ),
    "JSON from gwent.one or in the gwent-data format. Files in other languages give names.": (
        "gwent.one의 JSON이나 gwent-data 형식의 파일. 다른 언어의 파일에서는 이름을 가져옵니다."
    ),
    "The folder to write the pack into.": "팩을 저장할 폴더.",
    "Make a PDF to print and cut out: a deck, else one of each card in the packs, else every built-in card.": (
        "잘라 쓸 카드 PDF를 만듭니다. 덱을 정하면 그 덱을, 아니면 팩의 카드를, 팩도 없으면 기본 카드를 담습니다."
    ),
    "The PDF to write.": "저장할 PDF 파일.",
    "Print this starter deck or deck list file, with its copies and tokens.": (
        "인쇄할 기본 덱이나 덱 목록 파일. 장수대로, 토큰과 함께 인쇄합니다."
    ),
    "Add card backs, for a printer that turns the sheet on this edge.": (
        "카드 뒷면을 넣습니다. 프린터가 종이를 긴 쪽(long-edge)과 짧은 쪽(short-edge) 중 어디로 넘기는지 정합니다."
    ),
    "The size of the paper.": "용지 크기.",
    "Leave out the keywords and play sheet.": "키워드 설명과 플레이 시트를 뺍니다.",
}
