"""Takes profiles out of the store, and merges others into it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tutor.progress.child import PICTURES, Child, tidy_name
from tutor.progress.database import Statement
from tutor.progress.first_tries import FirstTries, merging
from tutor.progress.names import namesake
from tutor.progress.results import MOST_STARS
from tutor.progress.store import FIRST_CHILD, Store, new_id
from tutor.progress.transfer.profile import MOST_COUNT, Profile, by_device
from tutor.words.language import _, ngettext

_ONLY_LISTED = """listed AND id NOT IN (
    SELECT child FROM lesson UNION SELECT child FROM reset_lesson UNION SELECT child FROM first_try
    UNION SELECT child FROM tally UNION SELECT child FROM unfinished UNION SELECT child FROM alias)"""


class Arrival(NamedTuple):
    """A child in the imported files, as they are here `before` and `after`. A new child has no `before`."""

    child_id: int
    before: Profile | None
    after: Profile
    replaces: Child | None = None  # a name on the class list, under which nobody has played here

    @property
    def changes(self) -> bool:
        return self.before != self.after

    @property
    def text(self) -> str:
        if not self.before:
            return _("On the class list") if self.replaces else _("New here")
        if gained := sum(self.after.stars.values()) - sum(self.before.stars.values()):
            return ngettext("{count} more star", "{count} more stars", gained).format(count=gained)
        return _("Something new") if self.changes else _("Nothing new")


def profiles(store: Store) -> list[Profile]:
    """Everybody's. A device that nobody has used has none."""
    if _is_unused(store):
        return []
    store.identify(FIRST_CHILD.id)
    return [profile_of(store, child) for child in store.children()]


def children_by_identity(store: Store) -> dict[int, Child]:
    """Each child under every id that they are known by."""
    children = {child.id: child for child in store.children()}
    aliases = store.database.read((int, int), "SELECT identity, child FROM alias")
    known = {identity: children[id] for identity, id in aliases if id in children}
    return known | {store.identity_of(child): child for child in children.values()}


def arrivals(store: Store, imported: Iterable[Profile], by_name: bool = True) -> list[Arrival]:
    """What `merge` would do, with each child once. Only `by_name` does a new child take a listed name."""
    here = children_by_identity(store)
    found: dict[int, Arrival] = {}
    for profile in imported:
        if child := next((here[id] for id in (profile.id, *profile.aliases) if id in here), None):
            profile = profile.known_as(store.identity_of(child))
        if not (arrival := found.get(profile.id)):
            before = profile_of(store, child) if child else None
            arrival = Arrival(child.id if child else profile.id, before, before or profile)
        found[profile.id] = arrival._replace(after=arrival.after.merged(profile))
    waiting = [child for child in _only_listed(store) if by_name and store.identity_of(child) not in found]
    names = {child.name.casefold() for child in waiting}
    # Those whose whole name is on the list choose first.
    for id, arrival in sorted(found.items(), key=lambda each: each[1].after.name.casefold() not in names):
        if not arrival.before and (child := namesake(arrival.after.name, waiting)):
            waiting.remove(child)
            found[id] = arrival._replace(
                after=arrival.after.model_copy(update={"name": child.name}), replaces=child
            )
    return list(found.values())


def merge(store: Store, imported: Iterable[Profile], by_name: bool = True) -> list[Arrival]:
    """All or nothing. On a device that nobody has used, the new children take the first child's place."""
    found = arrivals(store, imported, by_name)
    statements = [statement for each in found if each.changes for statement in _statements(each)]
    if found and not any(each.before for each in found) and _is_unused(store):
        statements.append(("DELETE FROM child WHERE id = ?", (FIRST_CHILD.id,)))
    elif statements:
        store.choose_child(store.child)  # or the first in the alphabet would be playing at the next start
    if statements:
        store.database.write(*statements)
    return found


def add_class(store: Store, names: Iterable[str]) -> None:
    """All or nothing. Each gets the least used animal that no namesake has."""
    is_unused = _is_unused(store)
    entered = [] if is_unused else [(child.name, child.picture) for child in store.children()]
    statements: list[Statement] = []
    for name in map(tidy_name, names):
        alike = Counter(picture for other, picture in entered if other.casefold() == name.casefold())
        used = Counter(picture for _name, picture in entered)
        entered.append((name, min(PICTURES, key=lambda picture: (alike[picture], used[picture]))))
        add = "INSERT OR IGNORE INTO child (id, name, picture, listed) VALUES (?, ?, ?, 1)"
        statements.append((add, (new_id(), *entered[-1])))
    if statements and is_unused:
        statements.append(("DELETE FROM child WHERE id = ?", (FIRST_CHILD.id,)))
    store.choose_child(store.child)
    store.database.write(*statements)


def _only_listed(store: Store) -> list[Child]:
    listed = {id for (id,) in store.database.read((int,), f"SELECT id FROM child WHERE {_ONLY_LISTED}")}
    return [child for child in store.children() if child.id in listed]


def _is_unused(store: Store) -> bool:
    """An animal and a place do not count: the first start asks for one, and opens a lesson."""
    first, *others = store.children()
    return not (others or first.id != FIRST_CHILD.id or first.name or profile_of(store, first).has_results)


def profile_of(store: Store, child: Child) -> Profile:
    def read(shape: tuple[type, ...], columns: str, table: str, more: str = "") -> list[Any]:
        return store.database.read(shape, f"SELECT {columns} FROM {table} WHERE child = ? {more}", child.id)

    progress = store.progress_of(child)
    place = progress.place()
    # As stored, since a later version's hat is carried along although it is not worn here.
    hat, back = next(iter(read((str, str), "hat, back", "album")), ("", ""))
    counted = f"AND number BETWEEN 1 AND {MOST_COUNT}"
    tallies = read((int, str, str, int), "device, kind, name, number", "tally", counted)
    return Profile.model_construct(
        id=store.identity_of(child),
        name=child.name,
        picture=child.picture,
        aliases=[id for (id,) in read((int,), "identity", "alias", "AND identity > 1 ORDER BY identity")],
        stars=progress.stars(),
        reset_stars=dict(
            read((str, int), "lesson, stars", "reset_lesson", f"AND stars BETWEEN 1 AND {MOST_STARS}")
        ),
        first_tries=dict(progress.first_tries()),
        place=place and (place.lesson, place.step),
        counts=by_device({(device, kind, name): number for device, kind, name, number in tallies}),
        rewards=sorted(read((str, str), "kind, name", "shown")),
        hat=hat,
        back=back,
        setup=progress.setup(),
        matches=[(match.id, match.text) for match in progress.matches()],
        finished=[id for (id,) in read((int,), "id", "finished", "ORDER BY recency DESC")],
    )


def _statements(arrival: Arrival) -> Iterator[Statement]:
    """Results are raised and never set, since another window may save before these reach the file."""
    id, profile = arrival.child_id, arrival.after
    if arrival.replaces:
        yield f"DELETE FROM child WHERE id = ? AND {_ONLY_LISTED}", (arrival.replaces.id,)
    if not arrival.before:
        add = "INSERT OR IGNORE INTO child (id, name, picture, device) VALUES (?, '', ?, ?)"
        yield add, (id, profile.picture, new_id())
    yield "UPDATE child SET name = ? WHERE id = ? AND name = ''", (profile.name, id)
    yield from (("INSERT OR IGNORE INTO alias VALUES (?, ?)", (id, alias)) for alias in profile.aliases)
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
