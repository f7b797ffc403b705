"""What was measured over a stretch of play in the real server."""

import re
from collections import Counter
from dataclasses import dataclass, field

FRAME_SECONDS = 0.05

# In the order of the game's counts of shots. It keeps none for the hook or the mines.
COUNTED_WEAPONS = ["machinegun", "shotgun", "grenade", "rocket", "lightning", "railgun", "plasma",
                   "bfg", "hook", "nailgun", "mines", "chaingun"]
# By the game's number.
HELD_WEAPONS = dict(enumerate(["gauntlet", *COUNTED_WEAPONS], 1))
# The game's causes of death that, in lower case, are not the names of our tables.
RENAMED_CAUSES = {"nail": "nailgun", "proximity_mine": "mines"}
WORLD = 1022


@dataclass
class Client:
    name: str
    team: str = "free"
    stock: bool = False
    alive_seconds: float = 0
    stalled_seconds: float = 0
    distance: float = 0
    score: int = 0  # For the whole level.
    deaths: int = 0
    world_deaths: int = 0
    captures: int = 0
    kills_by_weapon: Counter[str] = field(default_factory=Counter)
    deaths_holding: Counter[str] = field(default_factory=Counter)
    victims: Counter[str] = field(default_factory=Counter)
    # Kills of stock bots by one of ours, or of ours by a stock bot.
    rival_kills: Counter[str] = field(default_factory=Counter)
    pickups: Counter[str] = field(default_factory=Counter)
    shots: Counter[str] = field(default_factory=Counter)
    hits: Counter[str] = field(default_factory=Counter)

    @property
    def kills(self) -> int:
        return sum(self.kills_by_weapon.values())

    @property
    def stalled_share(self) -> float:
        return self.stalled_seconds / self.alive_seconds if self.alive_seconds else 0

    @property
    def speed(self) -> float:
        return self.distance / self.alive_seconds if self.alive_seconds else 0

    def accuracy(self, weapon: str) -> float | None:
        return self.hits[weapon] / self.shots[weapon] if self.shots[weapon] else None


@dataclass(frozen=True)
class Cost:
    """Microseconds of the server thread's CPU time in one frame."""

    mean: float
    worst: float


@dataclass(frozen=True)
class Figures:
    """`clients` holds, by slot, those who were there at the end."""

    frames: int
    clients: dict[int, Client]
    bot_frame: Cost
    game_frame: Cost
    whole_frame: Cost
    console: str
    team_scores: Counter[str]  # For the whole level.

    @property
    def seconds(self) -> float:
        return self.frames * FRAME_SECONDS

    @property
    def ours(self) -> list[Client]:
        return [client for client in self.clients.values() if not client.stock]

    @property
    def stock(self) -> list[Client]:
        return [client for client in self.clients.values() if client.stock]

    def named(self, name: str) -> Client:
        return {client.name: client for client in self.clients.values()}[name]


def count_log(console: str, clients: dict[int, Client]) -> None:
    """Adds the deaths, pickups and captures that the game logged."""
    def at(slot: str) -> Client:
        return clients.get(int(slot)) or Client("(gone)")

    for killer, victim, cause in re.findall(r"^Kill: (\d+) (\d+) .* by MOD_(\w+)$", console, re.M):
        at(victim).deaths += 1
        if int(killer) == WORLD:
            at(victim).world_deaths += 1
        elif killer != victim:
            weapon = cause.lower().removesuffix("_splash")
            weapon = RENAMED_CAUSES.get(weapon, weapon)
            at(killer).kills_by_weapon[weapon] += 1
            if at(killer).stock != at(victim).stock:
                at(killer).rival_kills[weapon] += 1
            at(killer).victims[at(victim).name] += 1
    for slot, item in re.findall(r"^Item: (\d+) (\w+)$", console, re.M):
        at(slot).pickups[item] += 1
    for slot in re.findall(r"^CTF: (\d+) \d+ 1: ", console, re.M):
        at(slot).captures += 1
