-- One schema serves SQLite and PostgreSQL.

-- +goose Up
CREATE TABLE players (
    id          TEXT PRIMARY KEY,
    secret_hash BYTEA NOT NULL,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL
);

CREATE TABLE removed_names (
    name_key TEXT PRIMARY KEY
);

-- Every write to a category locks its row first.
CREATE TABLE categories (
    category TEXT PRIMARY KEY,
    day      TEXT NOT NULL, -- empty but for a daily challenge
    arrivals BIGINT NOT NULL,
    players  BIGINT NOT NULL
);
CREATE INDEX categories_by_players ON categories (players DESC, category);

-- Every game ever accepted, so that it can never be entered as another's.
CREATE TABLE games (
    id     TEXT PRIMARY KEY,
    player TEXT,  -- NULL once the operator has removed the game
    replay BYTEA  -- NULL unless the game is an entry
);

-- Each player's best game in a category. The lowest place ranks first.
CREATE TABLE entries (
    category  TEXT NOT NULL,
    place     BIGINT NOT NULL,
    player    TEXT NOT NULL,
    game      TEXT NOT NULL UNIQUE,
    score     BIGINT NOT NULL,
    length    BIGINT NOT NULL,
    millis    BIGINT NOT NULL,
    submitted BIGINT NOT NULL,
    PRIMARY KEY (category, place),
    UNIQUE (player, category)
);

-- How many entries lie from each first_place up to the next.
CREATE TABLE blocks (
    category    TEXT NOT NULL,
    first_place BIGINT NOT NULL,
    entries     BIGINT NOT NULL,
    PRIMARY KEY (category, first_place)
);
