"""Takes profiles out of the store, and merges others into it."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tutor.progress.child import Child
from tutor.progress.database import Statement
from tutor.progress.first_tries import FirstTries, merging
from tutor.progress.results import MOST_STARS
from tutor.progress.store import FIRST_CHILD, Store, new_id
from tutor.progress.transfer.profile import MOST_COUNT, Profile, by_device
from tutor.words.language import _, ngettext


class Arrival(NamedTuple):
    """A child in the imported files, as they are here `before` and `after`. A new child has no `before`."""

    child_id: int
    before: Profile | None
    after: Profile

    @property
    def changes(self) -> bool:
        return self.before != self.after

    @property
    def text(self) -> str:
        if not self.before:
            return _("New here")
        if gained := sum(self.after.stars.values()) - sum(self.before.stars.values()):
            return ngettext("{count} more star", "{count} more stars", gained).format(count=gained)
        return _("Something new") if self.changes else _("Nothing new")


def profiles(store: Store) -> list[Profile]:
    """Everybody's. A device that nobody has used has none."""
    if _is_unused(store):
        return []
    store.identify(FIRST_CHILD.id)
    return [_profile_of(store, child) for child in store.children()]


def arrivals(store: Store, imported: Iterable[Profile]) -> list[Arrival]:
    """What `merge` would do, with each child once."""
    here = {store.identity_of(child): child for child in store.children()}
    found: dict[int, Arrival] = {}
    for profile in imported:
        if not (arrival := found.get(profile.id)):
            child = here.get(profile.id)
            before = _profile_of(store, child) if child else None
            arrival = Arrival(child.id if child else profile.id, before, before or profile)
        found[profile.id] = arrival._replace(after=arrival.after.merged(profile))
    return list(found.values())


def merge(store: Store, imported: Iterable[Profile]) -> list[Arrival]:
    """All or nothing. On a device that nobody has used, the new children take the first child's place."""
    found = arrivals(store, imported)
    statements = [statement for each in found if each.changes for statement in _statements(each)]
    if found and not any(each.before for each in found) and _is_unused(store):
        statements.append(("DELETE FROM child WHERE id = ?", (FIRST_CHILD.id,)))
    elif statements:
        store.choose_child(store.child)  # or the first in the alphabet would be playing at the next start
    if statements:
        store.database.write(*statements)
    return found


def _is_unused(store: Store) -> bool:
    """An animal and a place do not count: the first start asks for one, and opens a lesson."""
    first, *others = store.children()
    return not (others or first.id != FIRST_CHILD.id or first.name or _profile_of(store, first).has_results)


def _profile_of(store: Store, child: Child) -> Profile:
    def read(shape: tuple[type, ...], columns: str, table: str, more: str = "") -> list[Any]:
        return store.database.read(shape, f"SELECT {columns} FROM {table} WHERE child = ? {more}", child.id)

    progress = store.progress_of(child)
    place, outfit = progress.place(), progress.outfit()
    counted = f"AND number BETWEEN 1 AND {MOST_COUNT}"
    tallies = read((int, str, str, int), "device, kind, name, number", "tally", counted)
    return Profile.model_construct(
        id=store.identity_of(child),
        name=child.name,
        picture=child.picture,
        stars=progress.stars(),
        reset_stars=dict(
            read((str, int), "lesson, stars", "reset_lesson", f"AND stars BETWEEN 1 AND {MOST_STARS}")
        ),
        first_tries=dict(progress.first_tries()),
        place=place and (place.lesson, place.step),
        counts=by_device({(device, kind, name): number for device, kind, name, number in tallies}),
        rewards=sorted(read((str, str), "kind, name", "shown")),
        hat=outfit.hat,
        back=outfit.back,
        setup=progress.setup(),
        matches=[(match.id, match.text) for match in progress.matches()],
        finished=[id for (id,) in read((int,), "id", "finished", "ORDER BY recency DESC")],
    )


def _statements(arrival: Arrival) -> Iterator[Statement]:
    """Results are raised and never set, since another window may save before these reach the file."""
    id, profile = arrival.child_id, arrival.after
    if not arrival.before:
        add = "INSERT OR IGNORE INTO child (id, name, picture, device) VALUES (?, '', ?, ?)"
        yield add, (id, profile.picture, new_id())
    yield "UPDATE child SET name = ? WHERE id = ? AND name = ''", (profile.name, id)
    for table, lessons in (("lesson", profile.stars), ("reset_lesson", profile.reset_stars)):
        raise_stars = f"""INSERT INTO {table} VALUES (?, ?, ?)
            ON CONFLICT (child, lesson) DO UPDATE SET stars = max(stars, excluded.stars)"""
        yield from ((raise_stars, (id, *lesson)) for lesson in lessons.items())
    yield from (merging(id, lesson, FirstTries(*bits)) for lesson, bits in profile.first_tries.items())
    raise_number = """INSERT INTO tally VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (child, kind, name, device) DO UPDATE SET number = max(number, excluded.number)"""
    yield from ((raise_number, (id, *tally, number)) for tally, number in profile.tallies())
    yield from (("INSERT OR IGNORE INTO shown VALUES (?, ?, ?)", (id, *each)) for each in profile.rewards)
    yield "REPLACE INTO album VALUES (?, ?, ?)", (id, profile.hat, profile.back)
    if profile.place:
        yield "REPLACE INTO place VALUES (?, ?, ?)", (id, *profile.place)
    if profile.setup:
        yield "REPLACE INTO saved VALUES (?, 'setup', ?)", (id, profile.setup)
    for ended in dict(arrival.before.matches if arrival.before else ()).keys() - dict(profile.matches).keys():
        yield "DELETE FROM unfinished WHERE child = ? AND id = ?", (id, ended)
    for match in reversed(profile.matches):
        yield "REPLACE INTO unfinished (child, id, json) VALUES (?, ?, ?)", (id, *match)
    for ended in reversed(profile.finished):
        yield "REPLACE INTO finished (child, id) VALUES (?, ?)", (id, ended)
