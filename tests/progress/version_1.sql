-- A database as version 1 wrote it. Every later version must open it whole, so it never changes.
BEGIN TRANSACTION;
CREATE TABLE child (id INTEGER PRIMARY KEY, name TEXT NOT NULL, picture TEXT NOT NULL);
INSERT INTO "child" VALUES(1,'','cat');
INSERT INTO "child" VALUES(4844430031127713,'Åse','unicorn');
CREATE TABLE lesson (
            child INTEGER REFERENCES child ON DELETE CASCADE, lesson TEXT, stars INTEGER NOT NULL,
            PRIMARY KEY (child, lesson)) WITHOUT ROWID;
INSERT INTO "lesson" VALUES(1,'kids/suits',1);
INSERT INTO "lesson" VALUES(4844430031127713,'kids/sets',2);
INSERT INTO "lesson" VALUES(4844430031127713,'kids/suits',3);
CREATE TABLE mistake (
            child INTEGER REFERENCES child ON DELETE CASCADE, code TEXT,
            times INTEGER NOT NULL, weight INTEGER NOT NULL,
            PRIMARY KEY (child, code)) WITHOUT ROWID;
INSERT INTO "mistake" VALUES(4844430031127713,'count-points',1,1);
INSERT INTO "mistake" VALUES(4844430031127713,'gap',2,0);
CREATE TABLE place (
            child INTEGER PRIMARY KEY REFERENCES child ON DELETE CASCADE,
            lesson TEXT NOT NULL, step INTEGER NOT NULL);
INSERT INTO "place" VALUES(4844430031127713,'kids/runs',4);
CREATE TABLE record (
            child INTEGER REFERENCES child ON DELETE CASCADE, game TEXT,
            played INTEGER NOT NULL, won INTEGER NOT NULL,
            PRIMARY KEY (child, game)) WITHOUT ROWID;
INSERT INTO "record" VALUES(4844430031127713,'gin',2,1);
CREATE TABLE saved (
            child INTEGER REFERENCES child ON DELETE CASCADE, kind TEXT, json TEXT NOT NULL,
            PRIMARY KEY (child, kind));
INSERT INTO "saved" VALUES(4844430031127713,'match','{"moves": ["draw"]}');
INSERT INTO "saved" VALUES(4844430031127713,'setup','{"game": "gin"}');
CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "setting" VALUES('child','4844430031127713');
INSERT INTO "setting" VALUES('four_colours','true');
INSERT INTO "setting" VALUES('language','"nb"');
INSERT INTO "setting" VALUES('large_text','true');
INSERT INTO "setting" VALUES('less_motion','true');
INSERT INTO "setting" VALUES('norwegian_letters','true');
INSERT INTO "setting" VALUES('sound','false');
INSERT INTO "setting" VALUES('voice','false');
INSERT INTO "setting" VALUES('voice_rate','0.8');
COMMIT;
PRAGMA user_version = 1;
