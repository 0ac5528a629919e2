-- A database at version 1. Never change it: later versions must still open it.
CREATE TABLE goose_db_version (id INTEGER PRIMARY KEY AUTOINCREMENT, version_id INTEGER NOT NULL, is_applied INTEGER NOT NULL, tstamp TIMESTAMP DEFAULT (datetime('now')));
CREATE TABLE players (id TEXT PRIMARY KEY, secret_hash BYTEA NOT NULL, name TEXT NOT NULL, name_key TEXT NOT NULL);
CREATE TABLE removed_names (name_key TEXT PRIMARY KEY);
CREATE TABLE categories (category TEXT PRIMARY KEY, day TEXT NOT NULL, arrivals BIGINT NOT NULL, players BIGINT NOT NULL);
CREATE INDEX categories_by_players ON categories (players DESC, category);
CREATE TABLE games (id TEXT PRIMARY KEY, player TEXT, replay BYTEA);
CREATE TABLE entries (category TEXT NOT NULL, place BIGINT NOT NULL, player TEXT NOT NULL, game TEXT NOT NULL UNIQUE, score BIGINT NOT NULL, length BIGINT NOT NULL, millis BIGINT NOT NULL, submitted BIGINT NOT NULL, PRIMARY KEY (category, place), UNIQUE (player, category));
CREATE TABLE blocks (category TEXT NOT NULL, first_place BIGINT NOT NULL, entries BIGINT NOT NULL, PRIMARY KEY (category, first_place));

INSERT INTO goose_db_version (version_id, is_applied) VALUES (0, true), (1, true);
INSERT INTO players VALUES
    ('00000000-0000-4000-8000-000000000001', X'6ee7e8adc42f6e66deb239aaa0b985371933a05a20b304aa8076282c3141c0c8', 'Ann', 'ann'),
    ('00000000-0000-4000-8000-000000000002', X'2ec56fa61a84137d269271552d11b2def54b0318d3efb94d5b256ba56c37976e', 'Bob', 'bob');
INSERT INTO removed_names VALUES ('rude');
INSERT INTO categories VALUES ('classic.open.20x20.solid.2.1', '', 3, 2);
INSERT INTO games VALUES
    ('removed', NULL, NULL),
    ('a', '00000000-0000-4000-8000-000000000001', X'00ff61'),
    ('b', '00000000-0000-4000-8000-000000000002', X'00ff62');
INSERT INTO entries VALUES
    ('classic.open.20x20.solid.2.1', -21474836478, '00000000-0000-4000-8000-000000000001', 'a', 5, 8, 9000, 1798200000),
    ('classic.open.20x20.solid.2.1', -30064771069, '00000000-0000-4000-8000-000000000002', 'b', 7, 10, 9000, 1798200000);
INSERT INTO blocks VALUES ('classic.open.20x20.solid.2.1', -9223372036854775808, 2);
