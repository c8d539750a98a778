-- When a token ends, and when it was last used, to the minute. A token of release 0.1.0 has no row until it is used.
CREATE TABLE token_use (
    token_id     BIGINT PRIMARY KEY,
    expires_at   DATETIME(3),
    last_used_at DATETIME(3),
    -- The console's form that asked for it. Sent twice, it issues one token.
    form_id      CHAR(36) UNIQUE
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- How often a user has been locked out. A session is good only while this is what it was at its start.
CREATE TABLE account_lockout (
    account  VARCHAR(100) PRIMARY KEY,
    lockouts INT NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

INSERT INTO account_lockout SELECT name, 1 FROM account WHERE NOT active;

-- The users that single sign-on made.
CREATE TABLE account_sso (
    account     VARCHAR(100) PRIMARY KEY,
    -- SHA-256 of the issuer and the subject.
    identity    CHAR(64) NOT NULL UNIQUE,
    provider    VARCHAR(100) NOT NULL,
    -- The latest sign-in. NULL if the provider then named no mapped group.
    admitted_at DATETIME(3)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- An entry's facts, as JSON.
CREATE TABLE audit_data (
    audit_id BIGINT PRIMARY KEY,
    data     MEDIUMTEXT NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- The months and partners that an entry is about, besides those of its subject.
CREATE TABLE audit_link (
    audit_id BIGINT NOT NULL,
    kind     ENUM('MONTH', 'PARTNER') NOT NULL,
    name     VARCHAR(200) NOT NULL,
    PRIMARY KEY (audit_id, kind, name)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Earlier entries name them only in their detail.

-- "revision 2, partner ACME, as .csv"
INSERT INTO audit_link
SELECT id, 'PARTNER', REGEXP_REPLACE(detail, '^revision [0-9]+, partner |, as [.][a-z]+$', '')
FROM audit WHERE action = 'rates.export' AND detail REGEXP '^revision [0-9]+, partner ';

-- "compare-2026-01-r2-2026-02-r1-by-track.xlsx"
INSERT INTO audit_link SELECT id, 'MONTH', SUBSTRING(detail, 9, 7) FROM audit WHERE action = 'compare.export';

-- A JSON list of the partners that changed.
INSERT INTO audit_link
SELECT DISTINCT a.id, 'PARTNER', p.code
FROM audit a, JSON_TABLE(IF(a.action = 'partner.import', a.detail, '[]'), '$[*]'
    COLUMNS (code VARCHAR(200) CHARSET utf8mb4 COLLATE utf8mb4_bin PATH '$.code')) p
WHERE a.action = 'partner.import';

-- The month that a job carried forward.
INSERT INTO audit_link
SELECT a.id, 'MONTH', JSON_VALUE(j.request, '$.source.from')
FROM job j JOIN audit a ON a.subject = CONCAT('job ', j.id) AND a.action = 'job.submit'
WHERE j.kind = 'CARRY_FORWARD' AND JSON_VALUE(j.request, '$.source.from') COLLATE utf8mb4_bin LIKE '____-__';
