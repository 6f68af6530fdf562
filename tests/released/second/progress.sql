BEGIN TRANSACTION;
CREATE TABLE album (
            child INTEGER PRIMARY KEY REFERENCES child ON DELETE CASCADE,
            hat TEXT NOT NULL, back TEXT NOT NULL);
INSERT INTO "album" VALUES(1,'party','');
CREATE TABLE alias (
            child INTEGER REFERENCES child ON DELETE CASCADE, identity INTEGER,
            PRIMARY KEY (child, identity)) WITHOUT ROWID;
INSERT INTO "alias" VALUES(1,77);
CREATE TABLE child (id INTEGER PRIMARY KEY, name TEXT NOT NULL, picture TEXT NOT NULL, identity INTEGER, device INTEGER NOT NULL DEFAULT 0, listed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "child" VALUES(1,'Åse','unicorn',3975580746513621,0,0);
INSERT INTO "child" VALUES(2197838631681954,'Ola','cat',NULL,0,1);
CREATE TABLE finished (
            recency INTEGER PRIMARY KEY, child INTEGER NOT NULL REFERENCES child ON DELETE CASCADE,
            id INTEGER NOT NULL, UNIQUE (child, id));
INSERT INTO "finished" VALUES(1,1,8);
CREATE TABLE first_try (
            child INTEGER REFERENCES child ON DELETE CASCADE, lesson TEXT,
            tried INTEGER NOT NULL, correct INTEGER NOT NULL, PRIMARY KEY (child, lesson)) WITHOUT ROWID;
INSERT INTO "first_try" VALUES(1,'kids/runs',3,1);
CREATE TABLE lesson (
            child INTEGER REFERENCES child ON DELETE CASCADE, lesson TEXT, stars INTEGER NOT NULL,
            PRIMARY KEY (child, lesson)) WITHOUT ROWID;
INSERT INTO "lesson" VALUES(1,'kids/runs',2);
CREATE TABLE place (
            child INTEGER PRIMARY KEY REFERENCES child ON DELETE CASCADE,
            lesson TEXT NOT NULL, step INTEGER NOT NULL);
INSERT INTO "place" VALUES(1,'kids/sets',3);
CREATE TABLE reset_lesson (
            child INTEGER REFERENCES child ON DELETE CASCADE, lesson TEXT, stars INTEGER NOT NULL,
            PRIMARY KEY (child, lesson)) WITHOUT ROWID;
INSERT INTO "reset_lesson" VALUES(1,'kids/suits',3);
CREATE TABLE saved (
            child INTEGER REFERENCES child ON DELETE CASCADE, kind TEXT, json TEXT NOT NULL,
            PRIMARY KEY (child, kind));
INSERT INTO "saved" VALUES(1,'setup','{"game": "basic", "options": {"aces": "low", "decks": "1", "refill": "turn", "go-out": "any", "table-jokers": "stay"}, "seats": [{"name": "Åse", "picture": "unicorn", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 2}], "rounds": 2, "target": 0, "first-round": 1, "help": "lead", "seed": 5}');
CREATE TABLE score_pad (
            recency INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, json TEXT NOT NULL);
INSERT INTO "score_pad" VALUES(1,'gin','{"version": 1, "setup": {"game": "gin", "options": {"round-bonus": "25", "first-card": "ordinary"}, "seats": [{"name": "Åse", "picture": "cat", "strength": 0}, {"name": "", "picture": "dog", "strength": 0}], "rounds": 0, "target": 100, "first-round": 1, "help": "lead", "seed": 1}, "first-dealer": 1, "rounds": [{"ender": 0, "counts": [8, "3D AH"]}], "draft": null}');
CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "setting" VALUES('adults_code','"1234"');
INSERT INTO "setting" VALUES('child','1');
INSERT INTO "setting" VALUES('chosen_voices','{"nb": "Nora"}');
INSERT INTO "setting" VALUES('language','"nb"');
INSERT INTO "setting" VALUES('site_address','"https://skole.example/rummy/"');
CREATE TABLE shown (
            child INTEGER REFERENCES child ON DELETE CASCADE, kind TEXT, name TEXT,
            PRIMARY KEY (child, kind, name)) WITHOUT ROWID;
INSERT INTO "shown" VALUES(1,'hat','party');
CREATE TABLE tally (
            child INTEGER REFERENCES child ON DELETE CASCADE, device INTEGER, kind TEXT, name TEXT,
            number INTEGER NOT NULL, PRIMARY KEY (child, kind, name, device)) WITHOUT ROWID;
INSERT INTO "tally" VALUES(1,0,'daily','last',739753);
INSERT INTO "tally" VALUES(1,0,'drills','all',1);
INSERT INTO "tally" VALUES(1,0,'gems','all',2);
INSERT INTO "tally" VALUES(1,0,'ladder-won','gin/fox',1);
INSERT INTO "tally" VALUES(1,0,'mistakes','gap',2);
INSERT INTO "tally" VALUES(1,0,'played','gin',2);
INSERT INTO "tally" VALUES(1,0,'practised','gap',1);
INSERT INTO "tally" VALUES(1,0,'puzzles','gin',1);
INSERT INTO "tally" VALUES(1,0,'rose','gin',3);
INSERT INTO "tally" VALUES(1,0,'won','gin',1);
CREATE TABLE unfinished (
            recency INTEGER PRIMARY KEY, child INTEGER NOT NULL REFERENCES child ON DELETE CASCADE,
            id INTEGER NOT NULL, json TEXT NOT NULL, UNIQUE (child, id));
INSERT INTO "unfinished" VALUES(1,1,9,'{"version": 1, "setup": {"game": "basic", "options": {"aces": "low", "decks": "1", "refill": "turn", "go-out": "any", "table-jokers": "stay"}, "seats": [{"name": "Åse", "picture": "unicorn", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 2}], "rounds": 2, "target": 0, "first-round": 1, "help": "lead", "seed": 5, "ladder": true}, "position": null, "rounds": [["draw"]]}');
COMMIT;
PRAGMA user_version = 2;
