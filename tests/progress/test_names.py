from tutor.progress.child import Child
from tutor.progress.names import distinct_names


def names(*children):
    return list(distinct_names(Child(id, *child) for id, child in enumerate(children)).values())


def test_only_namesakes_get_their_animal():
    assert names(("Emma", "cat"), ("Ola", "cat"), ("emma", "dog")) == ["Emma (cat)", "Ola", "emma (dog)"]


def test_namesakes_with_the_same_animal_are_numbered():
    assert names(("", "pig"), ("", "pig")) == ["No name (pig)", "No name (pig 2)"]


def test_a_name_that_looks_like_a_label_is_not_given_twice():
    assert len(set(names(("Emma", "cat"), ("Emma", "dog"), ("Emma (cat)", "frog")))) == 3
