BEGIN TRANSACTION;
CREATE TABLE child (id INTEGER PRIMARY KEY, name TEXT NOT NULL, picture TEXT NOT NULL);
INSERT INTO "child" VALUES(1,'','cat');
INSERT INTO "child" VALUES(2505854833694718,'Øyvind','frog');
INSERT INTO "child" VALUES(4639497158405386,'Ærle','pig');
INSERT INTO "child" VALUES(5196161220096710,'Ola','dog');
INSERT INTO "child" VALUES(7240308935451076,'Åse','unicorn');
INSERT INTO "child" VALUES(7718218116937919,'Emma','lion');
CREATE TABLE lesson (
            child INTEGER REFERENCES child ON DELETE CASCADE, lesson TEXT, stars INTEGER NOT NULL,
            PRIMARY KEY (child, lesson)) WITHOUT ROWID;
INSERT INTO "lesson" VALUES(2505854833694718,'gin/melds',3);
INSERT INTO "lesson" VALUES(4639497158405386,'rummikub/tiles',2);
INSERT INTO "lesson" VALUES(5196161220096710,'basic/turn',2);
INSERT INTO "lesson" VALUES(7240308935451076,'kids/suits',1);
INSERT INTO "lesson" VALUES(7240308935451076,'own/blåbær',2);
INSERT INTO "lesson" VALUES(7718218116937919,'liverpool/decks',1);
CREATE TABLE mistake (
            child INTEGER REFERENCES child ON DELETE CASCADE, code TEXT,
            times INTEGER NOT NULL, weight INTEGER NOT NULL,
            PRIMARY KEY (child, code)) WITHOUT ROWID;
INSERT INTO "mistake" VALUES(2505854833694718,'gap',1,1);
INSERT INTO "mistake" VALUES(4639497158405386,'gap',1,1);
INSERT INTO "mistake" VALUES(5196161220096710,'gap',1,1);
INSERT INTO "mistake" VALUES(7240308935451076,'gap',1,1);
INSERT INTO "mistake" VALUES(7718218116937919,'gap',1,1);
CREATE TABLE place (
            child INTEGER PRIMARY KEY REFERENCES child ON DELETE CASCADE,
            lesson TEXT NOT NULL, step INTEGER NOT NULL);
INSERT INTO "place" VALUES(2505854833694718,'gin/deadwood',2);
INSERT INTO "place" VALUES(4639497158405386,'rummikub/runs',2);
INSERT INTO "place" VALUES(5196161220096710,'basic/sets',2);
INSERT INTO "place" VALUES(7240308935451076,'kids/order',2);
INSERT INTO "place" VALUES(7718218116937919,'liverpool/melds',2);
CREATE TABLE record (
            child INTEGER REFERENCES child ON DELETE CASCADE, game TEXT,
            played INTEGER NOT NULL, won INTEGER NOT NULL,
            PRIMARY KEY (child, game)) WITHOUT ROWID;
INSERT INTO "record" VALUES(2505854833694718,'gin',2,1);
INSERT INTO "record" VALUES(4639497158405386,'rummikub',2,1);
INSERT INTO "record" VALUES(5196161220096710,'basic',2,1);
INSERT INTO "record" VALUES(7240308935451076,'kids',2,1);
INSERT INTO "record" VALUES(7718218116937919,'liverpool',2,1);
CREATE TABLE saved (
            child INTEGER REFERENCES child ON DELETE CASCADE, kind TEXT, json TEXT NOT NULL,
            PRIMARY KEY (child, kind));
INSERT INTO "saved" VALUES(7240308935451076,'match','{"version": 1, "setup": {"game": "kids", "options": {"goal": "with-drawn-card"}, "seats": [{"name": "Åse", "picture": "unicorn", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}, {"name": "Hanna", "picture": "hare", "strength": 1}], "rounds": 0, "target": 3, "first-round": 1, "help": "lead", "seed": 1}, "position": null, "rounds": [["draw", "discard 4D", "draw", "discard 8H", "draw", "discard 10H", "draw", "discard 7D", "draw", "discard 3D", "take", "discard 8C"]]}');
INSERT INTO "saved" VALUES(7240308935451076,'setup','{"game": "kids", "options": {"goal": "with-drawn-card"}, "seats": [{"name": "Åse", "picture": "unicorn", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}, {"name": "Hanna", "picture": "hare", "strength": 1}], "rounds": 0, "target": 3, "first-round": 1, "help": "lead", "seed": 1}');
INSERT INTO "saved" VALUES(5196161220096710,'match','{"version": 1, "setup": {"game": "basic", "options": {"aces": "high-or-low", "decks": "1", "refill": "turn", "go-out": "any"}, "seats": [{"name": "Ola", "picture": "dog", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}], "rounds": 0, "target": 200, "first-round": 1, "help": "lead", "seed": 2}, "position": null, "rounds": [["draw", "meld KD KH KS", "discard 9C", "take", "meld 9C 10C JC", "add KC to 1", "discard AH", "draw", "discard 9S", "take", "meld 8S 9S 10S", "discard QS", "draw", "add JS to 3", "discard 10D", "draw", "discard 3S", "take", "meld 3C 3D 3S", "discard 10H", "draw", "discard 5C", "draw", "discard 8H", "draw", "discard 8D", "draw", "add QC to 2", "discard 7D", "draw", "meld 4C 4H 4S", "discard 5H"], ["draw", "discard 3D", "take", "meld 3C 3D 3S", "discard 7D", "take", "meld 6D 7D 8D", "discard KS", "draw", "discard 10S", "draw", "discard 7S", "draw"]]}');
INSERT INTO "saved" VALUES(5196161220096710,'setup','{"game": "basic", "options": {"aces": "high-or-low", "decks": "1", "refill": "turn", "go-out": "any"}, "seats": [{"name": "Ola", "picture": "dog", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}], "rounds": 0, "target": 200, "first-round": 1, "help": "lead", "seed": 2}');
INSERT INTO "saved" VALUES(2505854833694718,'match','{"version": 1, "setup": {"game": "gin", "options": {"round-bonus": "20", "first-card": "ordinary"}, "seats": [{"name": "Øyvind", "picture": "frog", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}], "rounds": 3, "target": 100, "first-round": 1, "help": "lead", "seed": 3}, "position": null, "rounds": [["draw", "discard 9C", "draw", "discard KD", "draw", "discard 8H", "draw", "discard 9H", "draw", "discard KH", "draw", "discard 7H", "draw", "discard 3H", "take", "discard 8S", "draw", "discard 8D", "draw", "discard 7D", "draw", "discard QD", "draw", "discard AH", "draw", "discard 2C", "draw", "discard 2H", "draw", "discard JS", "draw", "discard JH", "draw", "discard 9S", "draw", "discard KC", "take", "knock AD"], ["draw", "discard KH"]]}');
INSERT INTO "saved" VALUES(2505854833694718,'setup','{"game": "gin", "options": {"round-bonus": "20", "first-card": "ordinary"}, "seats": [{"name": "Øyvind", "picture": "frog", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}], "rounds": 3, "target": 100, "first-round": 1, "help": "lead", "seed": 3}');
INSERT INTO "saved" VALUES(7718218116937919,'match','{"version": 1, "setup": {"game": "liverpool", "options": {"deal": "11", "buys": "3", "jokers": "2"}, "seats": [{"name": "Emma", "picture": "lion", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}, {"name": "", "picture": "cat", "strength": 0}], "rounds": 7, "target": 0, "first-round": 1, "help": "lead", "seed": 4}, "position": null, "rounds": [["take", "meld 8C 8H 8S / 10C 10H 10H", "add 10S to 2", "discard JH", "draw", "pass", "discard KS", "draw", "meld QD QD QH / AC AS JO", "add 10D to 2", "discard KD", "draw", "pass", "discard 9C", "draw", "discard KH", "draw", "discard 7H", "draw", "pass", "add 8C to 1", "discard 6C", "draw", "discard JD"]]}');
INSERT INTO "saved" VALUES(7718218116937919,'setup','{"game": "liverpool", "options": {"deal": "11", "buys": "3", "jokers": "2"}, "seats": [{"name": "Emma", "picture": "lion", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}, {"name": "", "picture": "cat", "strength": 0}], "rounds": 7, "target": 0, "first-round": 1, "help": "lead", "seed": 4}');
INSERT INTO "saved" VALUES(4639497158405386,'match','{"version": 1, "setup": {"game": "rummikub", "options": {"seconds": "60"}, "seats": [{"name": "Ærle", "picture": "pig", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}], "rounds": 0, "target": 100, "first-round": 1, "help": "lead", "seed": 5}, "position": null, "rounds": [["table 13B 13Y JO", "draw", "draw", "draw", "draw", "draw", "draw", "draw", "table 13B 13Y 13K / 2Y 3Y JO", "draw", "draw", "draw"]]}');
INSERT INTO "saved" VALUES(4639497158405386,'setup','{"game": "rummikub", "options": {"seconds": "60"}, "seats": [{"name": "Ærle", "picture": "pig", "strength": 0}, {"name": "Mikkel", "picture": "fox", "strength": 1}], "rounds": 0, "target": 100, "first-round": 1, "help": "lead", "seed": 5}');
CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "setting" VALUES('child','7240308935451076');
INSERT INTO "setting" VALUES('four_colours','true');
INSERT INTO "setting" VALUES('language','"nb"');
INSERT INTO "setting" VALUES('large_text','true');
INSERT INTO "setting" VALUES('sound','false');
INSERT INTO "setting" VALUES('voice_rate','0.8');
COMMIT;
PRAGMA user_version = 1;
