"""Hand-ins that wait for the teacher, and which child in the class each belongs to."""

from dataclasses import replace
from typing import NamedTuple

from tutor.cards.malformed import Malformed
from tutor.progress.child import Child, alphabetical
from tutor.progress.names import distinct_names, fits
from tutor.progress.store import FIRST_CHILD, Store
from tutor.progress.transfer.merge import Arrival, arrivals, children_by_identity, merge
from tutor.progress.transfer.profile import Profile

MOST_HAND_INS = 100
_USED = " UNION ".join(f"SELECT child FROM {table}" for table in ("lesson", "first_try", "tally", "alias"))


class Waiting(NamedTuple):
    """`owner` has the id that is the same on every device. With none, the teacher must say who it is."""

    hand_in: Profile
    owner: Child | None
    is_known: bool  # It has come from that device before, so the owner is settled.
    changes: bool

    @property
    def is_new_pupil(self) -> bool:
        return not self.is_known and self.owner is not None and self.owner.id == self.hand_in.id


class Collection:
    """Nothing is merged before `save`. A name alone decides only where nobody else could be meant."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._hand_ins: dict[int, Profile] = {}
        self._chosen: dict[int, int] = {}  # by the teacher: an owner's id for a hand-in's
        store.identify(FIRST_CHILD.id)

    def __len__(self) -> int:
        return len(self._hand_ins)

    def add(self, hand_in: Profile) -> None:
        """Two from one profile become one, with the later name. Raises `Malformed` past the limit."""
        if hand_in.id not in self._hand_ins and len(self) >= MOST_HAND_INS:
            raise Malformed("Save these {limit} first.", limit=MOST_HAND_INS)
        self._hand_ins[hand_in.id] = hand_in.merged(self._hand_ins.pop(hand_in.id, hand_in))

    def leave_out(self, id: int) -> None:
        del self._hand_ins[id]
        self._chosen.pop(id, None)

    def choose(self, id: int, owner: int) -> None:
        """An `owner` that is the hand-in's own id makes a new pupil."""
        self._chosen[id] = owner
        if owner in self._hand_ins:
            self._chosen.setdefault(owner, owner)

    def waiting(self) -> list[Waiting]:
        """The latest first."""
        known, owners = children_by_identity(self._store), self._owners()
        found = []
        for id, hand_in in reversed(self._hand_ins.items()):
            changes = id not in known or arrivals(self._store, [hand_in], by_name=False)[0].changes
            found.append(Waiting(hand_in, owners[id], id in known, changes))
        return found

    def candidates(self, id: int) -> list[Child]:
        """The class and the other new pupils: first those whose name fits, then those with no results."""
        others = (child for child in self._everybody() if child.id != id)
        name, busy = self._hand_ins[id].name, self.with_results(besides=id)
        return sorted(others, key=lambda c: (not fits(name, c.name), c.id in busy, alphabetical(c)))

    def names(self) -> dict[int, str]:
        """Of the owners and the candidates, with namesakes told apart."""
        return distinct_names(self._everybody())

    def with_results(self, besides: int) -> set[int]:
        """The ids of those who have results here, or a hand-in other than this one."""
        waiting = {owner.id for id, owner in self._owners().items() if owner and id != besides}
        return waiting | ({child.id for child in self._class()} - self._blank().keys())

    def save(self) -> list[Arrival]:
        """Merges and forgets those that have an owner. A class list's name gets the pupil's animal."""
        blank = self._blank()
        ready = [(self._hand_ins[id], owner) for id, owner in self._owners().items() if owner]
        ready.sort(key=lambda pair: pair[0].id != pair[1].id)  # a new pupil before their other device
        merged = merge(self._store, [hand_in.known_as(owner.id) for hand_in, owner in ready], by_name=False)
        for hand_in, owner in ready:
            if child := blank.pop(owner.id, None):
                self._store.change_picture(child, hand_in.shown_picture)
            self.leave_out(hand_in.id)
        return merged

    def _everybody(self) -> list[Child]:
        return list(dict.fromkeys((*self._class(), *filter(None, self._owners().values()))))

    def _class(self) -> list[Child]:
        """Without the nameless child that every device begins with."""
        store = self._store
        children = (child for child in store.children() if child.name or child.id != FIRST_CHILD.id)
        return [replace(child, id=store.identity_of(child)) for child in children]

    def _blank(self) -> dict[int, Child]:
        """The names that nobody has played or handed in under, as those of a new class list."""
        store = self._store
        used = {id for (id,) in store.database.read((int,), _USED)}
        return {store.identity_of(c): c for c in store.children() if c.name and c.id not in used}

    def _owners(self) -> dict[int, Child | None]:
        store = self._store
        known = children_by_identity(store)
        in_class, blank = self._class(), self._blank()
        strangers = {
            id: Child(id, hand_in.name, hand_in.shown_picture)
            for id, hand_in in self._hand_ins.items()
            if id not in known
        }
        # A choice of a new pupil holds as long as they are one.
        possible = {child.id: child for child in in_class}
        possible |= {id: child for id, child in strangers.items() if self._chosen.get(id) == id}

        def owner(id: int) -> Child | None:
            if id in known:
                return replace(known[id], id=store.identity_of(known[id]))
            if id in self._chosen:
                return possible.get(self._chosen[id])
            fitting = [child for child in in_class if fits(strangers[id].name, child.name)]
            if not fitting:
                return None if blank else strangers[id]  # A class list may spell the name differently.
            child, *others = fitting
            rivals = sum(fits(each.name, child.name) for each in strangers.values()) > 1
            is_free = child.id in blank and child.id not in self._chosen.values()
            return child if is_free and not (others or rivals) else None

        return {id: owner(id) for id in self._hand_ins}
