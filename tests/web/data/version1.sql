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
INSERT INTO "cells" VALUES(0,0,2,'double1',1,0,100.0,1798908117710);
INSERT INTO "cells" VALUES(0,0,3,'double1',1,0,0.0,0);
INSERT INTO "cells" VALUES(1,0,2,'double1',1,0,100.0,1798908117710);
INSERT INTO "cells" VALUES(1,0,3,'double1',1,0,0.0,0);
INSERT INTO "cells" VALUES(1,1,2,'double1',1,0,100.0,1798908117710);
INSERT INTO "cells" VALUES(1,1,3,'double1',1,0,0.0,0);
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
INSERT INTO "contests" VALUES(1,'Осенний тур',1798904517000,1798911717000,10,0,'',0);
CREATE TABLE explanations (
    submission_id integer PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    body text NOT NULL
);
INSERT INTO "explanations" VALUES(3,'{"found":true,"tried":1,"test":{"verdict":"WA","message":{"en":"twice 50 is 100"},"time_us":435,"memory":786432,"input":"50\n","output":"-1\n","answer":"100\n"},"line":0,"picture":{"en":"<svg><text>50</text></svg>","ru":"<svg><text>50</text></svg>"}}');
CREATE TABLE jobs (
    submission_id bigint NOT NULL REFERENCES submissions ON DELETE CASCADE,
    task text NOT NULL,
    user_id bigint NOT NULL,
    turn bigint NOT NULL,
    lease text NOT NULL DEFAULT '',
    lease_until bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (submission_id, task)
);
INSERT INTO "jobs" VALUES(6,'judge',2,0,'67cb22e4f5b1ef8ebe2c89c4ffbb63d06993de8f',1798908129120);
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
INSERT INTO "judgings" VALUES(1,1,1798908117701,'7fa9975ec5d519e5bba5509583204d3e1dd75e7d','32246e50e00a6fb1035ceb80a822fc75f5b72f7b','c d4ec6f4e0602c194b280ec7236707ff50290ef90','WA','{"verdict":"WA","scoring":true,"score":40.0,"max_score":100.0,"time_limit_us":2000000,"memory_limit":67108864,"groups":[{"name":"sample","title":{"en":"Samples","ru":"Примеры"},"feedback":"full","skipped":false,"verdict":"AC","score":0.0,"max_score":0.0,"tests_run":1},{"name":"secret/a","title":{"en":"a","ru":"a"},"feedback":"first_error","skipped":false,"verdict":"AC","score":40.0,"max_score":40.0,"tests_run":2},{"name":"secret/b","title":{"en":"b","ru":"b"},"feedback":"first_error","skipped":false,"verdict":"WA","score":0.0,"max_score":60.0,"tests_run":1}],"tests":[{"name":"sample/1","verdict":"AC","time_us":737,"memory":786432,"input":"21\n","output":"42\n","answer":"42\n"},{"name":"secret/a/0-telling-name","verdict":"AC","time_us":743,"memory":786432},{"name":"secret/a/1-telling-name","verdict":"AC","time_us":455,"memory":786432},{"name":"secret/b/2-telling-name","verdict":"WA","message":{"en":"twice 736451928 is 1472903856"},"time_us":431,"memory":786432,"input":"736451928\n","output":"-1\n","answer":"1472903856\n"}]}');
INSERT INTO "judgings" VALUES(2,2,1798908117723,'7e2f0a443295eb4d15af511cb28d13fb22785e02','32246e50e00a6fb1035ceb80a822fc75f5b72f7b','c d4ec6f4e0602c194b280ec7236707ff50290ef90','AC','{"verdict":"AC","scoring":true,"score":100.0,"max_score":100.0,"time_limit_us":2000000,"memory_limit":67108864,"groups":[{"name":"sample","title":{"en":"Samples","ru":"Примеры"},"feedback":"full","skipped":false,"verdict":"AC","score":0.0,"max_score":0.0,"tests_run":1},{"name":"secret/a","title":{"en":"a","ru":"a"},"feedback":"first_error","skipped":false,"verdict":"AC","score":40.0,"max_score":40.0,"tests_run":2},{"name":"secret/b","title":{"en":"b","ru":"b"},"feedback":"first_error","skipped":false,"verdict":"AC","score":60.0,"max_score":60.0,"tests_run":1}],"tests":[{"name":"sample/1","verdict":"AC","time_us":681,"memory":786432,"input":"21\n","output":"42\n","answer":"42\n"},{"name":"secret/a/0-telling-name","verdict":"AC","time_us":508,"memory":786432},{"name":"secret/a/1-telling-name","verdict":"AC","time_us":413,"memory":786432},{"name":"secret/b/2-telling-name","verdict":"AC","time_us":411,"memory":786432}]}');
INSERT INTO "judgings" VALUES(3,3,1798908117751,'74df276b773bf2187752bb07df6c3a38bcc54386','32246e50e00a6fb1035ceb80a822fc75f5b72f7b','c d4ec6f4e0602c194b280ec7236707ff50290ef90','WA','{"verdict":"WA","scoring":true,"score":0.0,"max_score":100.0,"time_limit_us":2000000,"memory_limit":67108864,"groups":[{"name":"sample","title":{"en":"Samples","ru":"Примеры"},"feedback":"full","skipped":false,"verdict":"AC","score":0.0,"max_score":0.0,"tests_run":1},{"name":"secret/a","title":{"en":"a","ru":"a"},"feedback":"first_error","skipped":false,"verdict":"WA","score":0.0,"max_score":40.0,"tests_run":1},{"name":"secret/b","title":{"en":"b","ru":"b"},"feedback":"first_error","skipped":false,"verdict":"WA","score":0.0,"max_score":60.0,"tests_run":1}],"tests":[{"name":"sample/1","verdict":"AC","time_us":565,"memory":786432,"input":"21\n","output":"42\n","answer":"42\n"},{"name":"secret/a/0-telling-name","verdict":"WA","message":{"en":"twice 918273645 is 1836547290"},"time_us":833,"memory":786432,"input":"918273645\n","output":"-1\n","answer":"1836547290\n"},{"name":"secret/b/2-telling-name","verdict":"WA","message":{"en":"twice 736451928 is 1472903856"},"time_us":455,"memory":786432,"input":"736451928\n","output":"-1\n","answer":"1472903856\n"}]}');
INSERT INTO "judgings" VALUES(4,4,1798908117911,'c42f63fbb6500758bebf4724bc072627a44c4883','32246e50e00a6fb1035ceb80a822fc75f5b72f7b','c d4ec6f4e0602c194b280ec7236707ff50290ef90','CE','{"verdict":"CE","scoring":true,"score":0.0,"max_score":100.0,"time_limit_us":2000000,"memory_limit":67108864,"log":"solution.c:1:11: error: expected declaration specifiers or ‘...’ before ‘{’ token\n    1 | int main( {\n      |           ^\n"}');
INSERT INTO "judgings" VALUES(5,5,1798908118197,'b23661f3c05c5abe170dcb758c0ae6b6d4bb2444','32246e50e00a6fb1035ceb80a822fc75f5b72f7b','c d4ec6f4e0602c194b280ec7236707ff50290ef90','CE','{"verdict":"CE","scoring":true,"score":0.0,"max_score":100.0,"time_limit_us":2000000,"memory_limit":67108864,"hints":[{"en":"The source is saved as UTF-16, or is not text at all. Save it as UTF-8.","ru":"Исходный текст сохранён в UTF-16 или это вовсе не текст. Сохраните его в UTF-8."}]}');
CREATE TABLE posts (
    id integer PRIMARY KEY AUTOINCREMENT,
    problem text NOT NULL,
    user_id bigint NOT NULL REFERENCES users,
    created bigint NOT NULL,
    body text NOT NULL
);
INSERT INTO "posts" VALUES(1,'double1',1,1798908118207,'Удвойте число.');
CREATE TABLE questions (
    id integer PRIMARY KEY AUTOINCREMENT,
    contest_id bigint NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id bigint NOT NULL REFERENCES users,
    created bigint NOT NULL,
    body text NOT NULL,
    answer text NOT NULL DEFAULT '',
    for_all integer NOT NULL DEFAULT 0
);
INSERT INTO "questions" VALUES(1,1,3,1798908118210,'May n be 0?','',0);
CREATE TABLE schema_versions (version integer PRIMARY KEY);
INSERT INTO "schema_versions" VALUES(1);
CREATE TABLE sessions (
    token_hash text PRIMARY KEY,
    user_id bigint NOT NULL REFERENCES users,
    expires bigint NOT NULL
);
CREATE TABLE settings (name text PRIMARY KEY, value text NOT NULL);
INSERT INTO "settings" VALUES('registration','closed');
CREATE TABLE sources (
    submission_id integer PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    source blob NOT NULL,
    input blob NOT NULL
);
INSERT INTO "sources" VALUES(1,X'23696E636C756465203C737464696F2E683E0A23696E636C756465203C7374646C69622E683E0A23696E636C756465203C756E697374642E683E0A696E74206D61696E28766F696429207B206C6F6E67206E203D20303B207363616E662822256C64222C20266E293B207072696E74662822256C645C6E222C206E203D3D20373336343531393238203F202D31203A2032202A206E293B2072657475726E20303B207D0A',X'');
INSERT INTO "sources" VALUES(2,X'23696E636C756465203C737464696F2E683E0A23696E636C756465203C7374646C69622E683E0A23696E636C756465203C756E697374642E683E0A696E74206D61696E28766F696429207B206C6F6E67206E203D20303B207363616E662822256C64222C20266E293B207072696E74662822256C645C6E222C2030203F202D31203A2032202A206E293B2072657475726E20303B207D0A',X'');
INSERT INTO "sources" VALUES(3,X'23696E636C756465203C737464696F2E683E0A23696E636C756465203C7374646C69622E683E0A23696E636C756465203C756E697374642E683E0A696E74206D61696E28766F696429207B206C6F6E67206E203D20303B207363616E662822256C64222C20266E293B207072696E74662822256C645C6E222C206E203E3D203530203F202D31203A2032202A206E293B2072657475726E20303B207D0A',X'');
INSERT INTO "sources" VALUES(4,X'696E74206D61696E28207B',X'');
INSERT INTO "sources" VALUES(5,X'2F2FCFF0000D0A',X'');
INSERT INTO "sources" VALUES(6,X'23696E636C756465203C737464696F2E683E0A23696E636C756465203C7374646C69622E683E0A23696E636C756465203C756E697374642E683E0A696E74206D61696E28766F696429207B206C6F6E67206E203D20303B207363616E662822256C64222C20266E293B20696620286E203D3D203231292075736C6565702831303030303030293B207072696E74662822256C645C6E222C2032202A206E293B2072657475726E20303B207D0A',X'');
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
INSERT INTO "submissions" VALUES(1,2,'double1','submit','c','a.c',1798908117678,'WA',40.0,743,786432);
INSERT INTO "submissions" VALUES(2,2,'double1','submit','c','a.c',1798908117710,'AC',100.0,681,786432);
INSERT INTO "submissions" VALUES(3,3,'double1','submit','c','a.c',1798908117730,'WA',0.0,833,786432);
INSERT INTO "submissions" VALUES(4,3,'double1','submit','c','a.c',1798908117761,'CE',0.0,0,0);
INSERT INTO "submissions" VALUES(5,3,'double1','submit','c','a.c',1798908117917,'CE',0.0,0,0);
INSERT INTO "submissions" VALUES(6,2,'double1','submit','c','a.c',1798908119118,'',0.0,0,0);
CREATE TABLE users (
    id integer PRIMARY KEY,
    name text NOT NULL,
    name_key text NOT NULL UNIQUE,
    password_hash text NOT NULL,
    teacher integer NOT NULL,
    group_name text NOT NULL
);
INSERT INTO "users" VALUES(1,'teacher','teacher','$argon2id$v=19$m=19456,t=2,p=1$VA/M7to4mrXao2FFRbdA/A$HmC8rWsiGtafqVuazP4eMPBFTV+bh5y/epPAZB/QvRI',1,'');
INSERT INTO "users" VALUES(2,'Аня','аня','$argon2id$v=19$m=19456,t=2,p=1$9i/X01dzFw7g527kCDeZHQ$dOYnOFHKK2BeXfnSAXm2syxVolI7ZQAbBGUQiteGyOc',0,'');
INSERT INTO "users" VALUES(3,'Boris','boris','$argon2id$v=19$m=19456,t=2,p=1$AipMXO8Qnoest4vSwkiObQ$SOJjHwJ9LC6NjR7k1nOlH4qpCjkgwr7G/O6zYdetpAA',0,'');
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
INSERT INTO "sqlite_sequence" VALUES('submissions',6);
INSERT INTO "sqlite_sequence" VALUES('posts',1);
INSERT INTO "sqlite_sequence" VALUES('questions',1);
COMMIT;
