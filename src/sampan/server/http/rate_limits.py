"""How often a visitor may ask for each thing."""

import logging
from dataclasses import dataclass

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.types import Scope

from sampan.server.errors import Refused
from sampan.server.http import visitors
from sampan.server.http.visitors import visitor_of

# Visitors whose names could be made up get, all together, what this many would.
UNVERIFIED_SHARES = 10
_ALL_UNVERIFIED = "all unverified"
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Rate:
    limit: RateLimitItem
    en: str
    ko: str


REQUESTS = Rate(parse("3000/minute"), "3,000 requests a minute", "요청은 1분에 3,000번")
TABLES = Rate(parse("200/hour"), "200 new tables an hour", "새 테이블은 한 시간에 200개")
DECKS = Rate(parse("200/hour"), "200 new decks an hour", "새 덱은 한 시간에 200개")
UPLOADS = Rate(parse("30/hour"), "30 files an hour", "파일은 한 시간에 30개")
PACKS = Rate(parse("60/hour"), "60 new packs an hour", "새 팩은 한 시간에 60개")
PACK_CHANGES = Rate(parse("120/minute"), "120 changes to packs a minute", "팩 저장은 1분에 120번")
PICTURES = Rate(parse("300/hour"), "300 pictures an hour", "그림은 한 시간에 300개")
DOWNLOADS = Rate(parse("200/hour"), "200 downloads an hour", "내려받기는 한 시간에 200번")
ADVICE = Rate(parse("2000/hour"), "2,000 hints or parts of reviews an hour", "힌트와 복기 요청은 한 시간에 2,000번")
PRACTICE = Rate(
    parse("3000/hour"), "3,000 moves in puzzles and retries an hour", "퍼즐과 다시 두기는 한 시간에 3,000수"
)
RUNS = Rate(parse("60/hour"), "60 runs of the lab an hour", "밸런스 측정은 한 시간에 60번")
PRINTS = Rate(parse("30/hour"), "30 PDFs an hour", "PDF는 한 시간에 30개")
TYPING = Rate(parse("1200/minute"), "1,200 checks of card text a minute", "카드 문장 검사는 1분에 1,200번")
STAGINGS = Rate(parse("2000/hour"), "2,000 stagings of a card an hour", "카드 시험은 한 시간에 2,000번")
PROFILES = Rate(parse("200/hour"), "200 new profiles an hour", "새 프로필은 한 시간에 200개")
PROFILE_CHANGES = Rate(parse("300/hour"), "300 changes to profiles an hour", "프로필 변경은 한 시간에 300번")
HOLDINGS = Rate(
    parse("5000/hour"),
    "5,000 matches, decks and packs added to profiles an hour",
    "프로필에 담는 대전, 덱, 팩은 한 시간에 5,000개",
)
SIGN_INS = Rate(parse("200/hour"), "200 passwords or device links an hour", "비밀번호와 기기 연결은 한 시간에 200번")
EXPORTS = Rate(parse("10/hour"), "10 downloads of a profile an hour", "프로필 내려받기는 한 시간에 10번")
SEEKS = Rate(parse("600/hour"), "600 searches for a match an hour", "상대 찾기는 한 시간에 600번")
TOURNAMENTS = Rate(parse("20/hour"), "20 new tournaments an hour", "새 대회는 한 시간에 20개")
TOURNAMENT_CHANGES = Rate(parse("300/minute"), "300 changes to tournaments a minute", "대회 변경은 1분에 300번")
CHAT = Rate(parse("60/minute"), "60 lines of chat a minute", "채팅은 1분에 60줄")


class Rates:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._logged: set[str] = set()

    def spend(self, scope: Scope, rate: Rate) -> None:
        visitor, limit = visitor_of(scope), rate.limit
        if visitor.name is None:
            return
        shared = type(limit)(limit.amount * UNVERIFIED_SHARES, limit.multiples) if visitor.is_unverified else None
        if shared and not self._limiter.test(shared, rate.en, _ALL_UNVERIFIED):
            raise self.crowded(rate.en)
        if not self._limiter.hit(limit, rate.en, visitor.name):
            en, ko = f"The limit is {rate.en}. Try again later.", f"{rate.ko}까지입니다. 잠시 뒤에 다시 하세요."
            if visitor.name == visitors.UNNAMED:
                en += " The host's own programs have no limit if they send the host key: see docs/hosting.md."
                ko += " 서버 주인의 프로그램은 호스트 키를 보내면 제한이 없습니다. docs/hosting.md를 보세요."
            raise Refused(429, en, ko)
        if shared:
            self._limiter.hit(shared, rate.en, _ALL_UNVERIFIED)

    def crowded(self, limit: str) -> Refused:
        if limit not in self._logged:
            self._logged.add(limit)
            _log.warning(
                "The proxy's visitors have together reached %d times the limit of %s. Have the proxy set "
                "X-Forwarded-For, and then put its address in FORWARDED_ALLOW_IPS.",
                UNVERIFIED_SHARES,
                limit,
            )
        en = "This server's visitors have together reached a limit. Try again later."
        return Refused(429, en, "이 서버의 방문자 전체가 한도에 이르렀습니다. 잠시 뒤에 다시 하세요.")
