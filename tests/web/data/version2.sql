BEGIN TRANSACTION;
CREATE TABLE cells (
    contest_id bigint NOT NULL,
    frozen integer NOT NULL,
    user_id bigint NOT NULL,
    problem text NOT NULL,
    rejected bigint NOT NULL,
    pending bigint NOT NULL,
    score double precision NOT NULL,
    solved_at bigint NOT NULL,
    PRIMARY KEY (contest_id, frozen, user_id, problem)
) WITHOUT ROWID;
INSERT INTO "cells" VALUES(0,0,2,'double1',1,0,100.0,1799072611863);
INSERT INTO "cells" VALUES(0,0,3,'double1',1,1,0.0,0);
INSERT INTO "cells" VALUES(1,0,2,'double1',1,0,100.0,1799072611863);
INSERT INTO "cells" VALUES(1,0,3,'double1',1,1,0.0,0);
CREATE TABLE contents (
    hash text NOT NULL,
    part integer NOT NULL,
    used bigint NOT NULL,
    bytes blob NOT NULL,
    PRIMARY KEY (hash, part)
);
CREATE TABLE contest_problems (
    contest_id bigint NOT NULL REFERENCES contests ON DELETE CASCADE,
    place integer NOT NULL,
    problem text NOT NULL,
    PRIMARY KEY (contest_id, place)
);
INSERT INTO "contest_problems" VALUES(1,0,'double1');
CREATE TABLE contests (
    id integer PRIMARY KEY AUTOINCREMENT,
    title text NOT NULL,
    starts bigint NOT NULL,
    ends bigint NOT NULL,
    freeze_minutes bigint NOT NULL,
    icpc integer NOT NULL,
    group_name text NOT NULL,
    hides integer NOT NULL
);
INSERT INTO "contests" VALUES(1,'Round',1799069011000,1799076211000,0,0,'',0);
CREATE TABLE explanations (
    submission_id integer PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    body text NOT NULL
);
INSERT INTO "explanations" VALUES(3,'{"found":true,"tried":1,"test":{"verdict":"WA","message":{"en":"twice 50 is 100"},"time_us":394,"memory":892928,"input":"50\n","output":"-1\n","answer":"100\n","stderr":"a\u0001b"},"line":0,"picture":{"en":"<svg><text>50</text></svg>","ru":"<svg><text>50</text></svg>"}}');
CREATE TABLE jobs (
    submission_id bigint NOT NULL REFERENCES submissions ON DELETE CASCADE,
    task text NOT NULL,
    user_id bigint NOT NULL,
    turn bigint NOT NULL,
    lease text NOT NULL DEFAULT '',
    lease_until bigint NOT NULL DEFAULT 0, progress text NOT NULL DEFAULT '',
    PRIMARY KEY (submission_id, task)
);
INSERT INTO "jobs" VALUES(5,'judge',3,0,'67588fdfc19e6af90ff24e079fb5600fb196e57a',1799072627085,'{"report":{"verdict":"AC","scoring":true,"score":0.0,"max_score":0.0,"time_limit_us":0,"memory_limit":0,"groups":[{"name":"sample","title":{"en":"Samples","ru":"Примеры"},"feedback":"full","skipped":false,"verdict":"AC","score":0.0,"max_score":0.0,"tests_run":0},{"name":"secret/a","title":{"en":"a","ru":"a"},"feedback":"first_error","skipped":false,"verdict":"AC","score":0.0,"max_score":40.0,"tests_run":0},{"name":"secret/b","title":{"en":"b","ru":"b"},"feedback":"first_error","skipped":false,"verdict":"AC","score":0.0,"max_score":60.0,"tests_run":0}]},"finished_groups":0}');
CREATE TABLE judgings (
    id integer PRIMARY KEY,
    submission_id bigint NOT NULL REFERENCES submissions ON DELETE CASCADE,
    finished bigint NOT NULL,
    lease text NOT NULL,
    package text NOT NULL,
    toolchain text NOT NULL,
    verdict text NOT NULL,
    report text NOT NULL
);
INSERT INTO "judgings" VALUES(1,1,1799072611859,'820002003a857db9da7f000020118df1d787f03d','6b9ccf3e8391bd0bff5d97524c9f1aacaf971edc','c d4ec6f4e0602c194b280ec7236707ff50290ef90','WA','{"verdict":"WA","scoring":true,"score":40.0,"max_score":100.0,"time_limit_us":2000000,"memory_limit":67108864,"groups":[{"name":"sample","title":{"en":"Samples","ru":"Примеры"},"feedback":"full","skipped":false,"verdict":"AC","score":0.0,"max_score":0.0,"tests_run":1},{"name":"secret/a","title":{"en":"a","ru":"a"},"feedback":"first_error","skipped":false,"verdict":"AC","score":40.0,"max_score":40.0,"tests_run":2},{"name":"secret/b","title":{"en":"b","ru":"b"},"feedback":"first_error","skipped":false,"verdict":"WA","score":0.0,"max_score":60.0,"tests_run":1}],"tests":[{"name":"sample/1","verdict":"AC","time_us":562,"memory":851968,"input":"21\n","output":"42\n","answer":"42\n"},{"name":"secret/a/0-telling-name","verdict":"AC","time_us":437,"memory":851968},{"name":"secret/a/1-telling-name","verdict":"AC","time_us":395,"memory":851968},{"name":"secret/b/2-telling-name","verdict":"WA","message":{"en":"twice 736451928 is 1472903856"},"time_us":479,"memory":851968,"input":"736451928\n","output":"-1\n","answer":"1472903856\n"}]}');
INSERT INTO "judgings" VALUES(2,2,1799072612063,'a694099ccc20efebfdad28222fc4642eb4922cf8','6b9ccf3e8391bd0bff5d97524c9f1aacaf971edc','c d4ec6f4e0602c194b280ec7236707ff50290ef90','AC','{"verdict":"AC","scoring":true,"score":100.0,"max_score":100.0,"time_limit_us":2000000,"memory_limit":67108864,"groups":[{"name":"sample","title":{"en":"Samples","ru":"Примеры"},"feedback":"full","skipped":false,"verdict":"AC","score":0.0,"max_score":0.0,"tests_run":1},{"name":"secret/a","title":{"en":"a","ru":"a"},"feedback":"first_error","skipped":false,"verdict":"AC","score":40.0,"max_score":40.0,"tests_run":2},{"name":"secret/b","title":{"en":"b","ru":"b"},"feedback":"first_error","skipped":false,"verdict":"AC","score":60.0,"max_score":60.0,"tests_run":1}],"tests":[{"name":"sample/1","verdict":"AC","time_us":475,"memory":851968,"input":"21\n","output":"42\n","answer":"42\n"},{"name":"secret/a/0-telling-name","verdict":"AC","time_us":477,"memory":851968},{"name":"secret/a/1-telling-name","verdict":"AC","time_us":435,"memory":851968},{"name":"secret/b/2-telling-name","verdict":"AC","time_us":394,"memory":851968}]}');
INSERT INTO "judgings" VALUES(3,3,1799072612271,'62df52b939882fede2b98ad37fc4f9e918b5b053','6b9ccf3e8391bd0bff5d97524c9f1aacaf971edc','c d4ec6f4e0602c194b280ec7236707ff50290ef90','WA','{"verdict":"WA","scoring":true,"score":0.0,"max_score":100.0,"time_limit_us":2000000,"memory_limit":67108864,"groups":[{"name":"sample","title":{"en":"Samples","ru":"Примеры"},"feedback":"full","skipped":false,"verdict":"WA","score":0.0,"max_score":0.0,"tests_run":1},{"name":"secret/a","title":{"en":"a","ru":"a"},"feedback":"first_error","skipped":false,"verdict":"WA","score":0.0,"max_score":40.0,"tests_run":1},{"name":"secret/b","title":{"en":"b","ru":"b"},"feedback":"first_error","skipped":false,"verdict":"WA","score":0.0,"max_score":60.0,"tests_run":1}],"tests":[{"name":"sample/1","verdict":"WA","message":{"en":"twice 21 is 42"},"time_us":570,"memory":851968,"input":"21\n","output":"41\n","answer":"42\n","stderr":"a\u0001b"},{"name":"secret/a/0-telling-name","verdict":"WA","message":{"en":"twice 918273645 is 1836547290"},"time_us":536,"memory":851968,"input":"918273645\n","output":"-1\n","answer":"1836547290\n","stderr":"a\u0001b"},{"name":"secret/b/2-telling-name","verdict":"WA","message":{"en":"twice 736451928 is 1472903856"},"time_us":411,"memory":851968,"input":"736451928\n","output":"-1\n","answer":"1472903856\n","stderr":"a\u0001b"}]}');
INSERT INTO "judgings" VALUES(4,4,1799072617082,'75912c527184d88c2530cfdea3a9974721d41b62','6b9ccf3e8391bd0bff5d97524c9f1aacaf971edc','c d4ec6f4e0602c194b280ec7236707ff50290ef90','CE','{"verdict":"CE","scoring":true,"score":0.0,"max_score":100.0,"time_limit_us":2000000,"memory_limit":67108864,"log":"solution.c:1:11: error: expected declaration specifiers or ‘...’ before ‘{’ token\n    1 | int main( {\n      |           ^\n"}');
CREATE TABLE offers (
    problem text PRIMARY KEY,
    package text NOT NULL DEFAULT '',
    failure text NOT NULL DEFAULT ''
);
CREATE TABLE posts (
    id integer PRIMARY KEY AUTOINCREMENT,
    problem text NOT NULL,
    user_id bigint NOT NULL REFERENCES users,
    created bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE questions (
    id integer PRIMARY KEY AUTOINCREMENT,
    contest_id bigint NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id bigint NOT NULL REFERENCES users,
    created bigint NOT NULL,
    body text NOT NULL,
    answer text NOT NULL DEFAULT '',
    for_all integer NOT NULL DEFAULT 0
);
CREATE TABLE schema_versions (version integer PRIMARY KEY);
INSERT INTO "schema_versions" VALUES(1);
INSERT INTO "schema_versions" VALUES(2);
CREATE TABLE sessions (
    token_hash text PRIMARY KEY,
    user_id bigint NOT NULL REFERENCES users,
    expires bigint NOT NULL
);
CREATE TABLE settings (name text PRIMARY KEY, value text NOT NULL);
CREATE TABLE sources (
    submission_id integer PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    source blob NOT NULL,
    input blob NOT NULL
);
INSERT INTO "sources" VALUES(1,X'23696E636C756465203C737464696F2E683E0A23696E636C756465203C7374646C69622E683E0A23696E636C756465203C756E697374642E683E0A696E74206D61696E28766F696429207B206C6F6E67206E203D20303B207363616E662822256C64222C20266E293B207072696E74662822256C645C6E222C206E203D3D20373336343531393238203F202D31203A2032202A206E293B2072657475726E20303B207D0A',X'');
INSERT INTO "sources" VALUES(2,X'23696E636C756465203C737464696F2E683E0A23696E636C756465203C7374646C69622E683E0A23696E636C756465203C756E697374642E683E0A696E74206D61696E28766F696429207B206C6F6E67206E203D20303B207363616E662822256C64222C20266E293B207072696E74662822256C645C6E222C2030203F202D31203A2032202A206E293B2072657475726E20303B207D0A',X'');
INSERT INTO "sources" VALUES(3,X'23696E636C756465203C737464696F2E683E0A23696E636C756465203C7374646C69622E683E0A23696E636C756465203C756E697374642E683E0A696E74206D61696E28766F696429207B206C6F6E67206E203D20303B207363616E662822256C64222C20266E293B2066707574732822615C3162222C20737464657272293B207072696E74662822256C645C6E222C206E203E3D203530203F202D31203A206E203D3D203231203F203431203A2032202A206E293B2072657475726E20303B207D0A',X'');
INSERT INTO "sources" VALUES(4,X'696E74206D61696E28207B',X'');
INSERT INTO "sources" VALUES(5,X'23696E636C756465203C737464696F2E683E0A23696E636C756465203C7374646C69622E683E0A23696E636C756465203C756E697374642E683E0A696E74206D61696E28766F696429207B206C6F6E67206E203D20303B207363616E662822256C64222C20266E293B20696620286E203D3D203231292075736C6565702831303030303030293B207072696E74662822256C645C6E222C2032202A206E293B2072657475726E20303B207D0A',X'');
CREATE TABLE submissions (
    id integer PRIMARY KEY AUTOINCREMENT,
    user_id bigint NOT NULL REFERENCES users,
    problem text NOT NULL,
    mode text NOT NULL,
    language text NOT NULL,
    filename text NOT NULL,
    created bigint NOT NULL,
    verdict text NOT NULL DEFAULT '',
    score double precision NOT NULL DEFAULT 0,
    time_us bigint NOT NULL DEFAULT 0,
    memory bigint NOT NULL DEFAULT 0
);
INSERT INTO "submissions" VALUES(1,2,'double1','submit','c','a.c',1799072611596,'WA',40.0,562,851968);
INSERT INTO "submissions" VALUES(2,2,'double1','submit','c','a.c',1799072611863,'AC',100.0,477,851968);
INSERT INTO "submissions" VALUES(3,3,'double1','submit','c','a.c',1799072612072,'WA',0.0,570,851968);
INSERT INTO "submissions" VALUES(4,3,'double1','submit','c','a.c',1799072616919,'CE',0.0,0,0);
INSERT INTO "submissions" VALUES(5,3,'double1','submit','c','a.c',1799072617084,'',0.0,0,0);
CREATE TABLE time_limits (package text PRIMARY KEY, microseconds bigint NOT NULL);
CREATE TABLE users (
    id integer PRIMARY KEY,
    name text NOT NULL,
    name_key text NOT NULL UNIQUE,
    password_hash text NOT NULL,
    teacher integer NOT NULL,
    group_name text NOT NULL
);
INSERT INTO "users" VALUES(1,'teacher','teacher','$argon2id$v=19$m=19456,t=2,p=1$+9z7h0g9JqF48RByE0ra3Q$6sWtxIMdIjbFlqH5C4P6cJMcymml1zMtSmGkRWmTpmo',1,'');
INSERT INTO "users" VALUES(2,'Аня','аня','$argon2id$v=19$m=19456,t=2,p=1$X4OvjzR4b3Nq29ynVgvZeA$FJOZTCoHhizo0zyv1YYb52NAS1iH22UNozuG0ddeehM',0,'');
INSERT INTO "users" VALUES(3,'Boris','boris','$argon2id$v=19$m=19456,t=2,p=1$PvDNKqu+2wLGEx0g1aZjjw$Gc5JuuDMdjNc/wtWAvVuufXs9L/Puy46rRaqqsyhWy8',0,'');
CREATE INDEX submissions_by_user ON submissions (user_id, mode, id);
CREATE INDEX submissions_by_problem ON submissions (problem, mode, id);
CREATE INDEX submissions_by_cell ON submissions (user_id, problem, mode, id);
CREATE INDEX submissions_by_verdict ON submissions (verdict, mode, id);
CREATE INDEX submissions_by_mode ON submissions (mode, id);
CREATE INDEX judgings_by_submission ON judgings (submission_id, id);
CREATE INDEX jobs_in_turn ON jobs (task, turn, submission_id);
CREATE INDEX jobs_by_user ON jobs (user_id, task, lease_until);
CREATE INDEX posts_by_problem ON posts (problem, id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('contests',1);
INSERT INTO "sqlite_sequence" VALUES('submissions',5);
COMMIT;
