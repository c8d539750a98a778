-- Every close of a month. The revision is what settlement paid on, and no purge takes it.
CREATE TABLE closure (
    id          BIGINT AUTO_INCREMENT PRIMARY KEY,
    month       CHAR(7) CHARSET ascii COLLATE ascii_bin NOT NULL,
    revision    INT NOT NULL,
    closed_at   DATETIME(3) NOT NULL,
    closed_by   VARCHAR(100) NOT NULL,
    reason      TEXT,
    reopened_at DATETIME(3),
    KEY by_month (month)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Earlier closes are in the audit log, as "revision 2, despite 1 unfinished job: the reason". Only the reason can hold a colon.
INSERT INTO closure (month, revision, closed_at, closed_by, reason, reopened_at)
SELECT c.subject, CAST(REGEXP_SUBSTR(c.detail, '[0-9]+') AS SIGNED), c.at, c.actor,
       IF(LOCATE(': ', c.detail) > 0, SUBSTRING(c.detail, LOCATE(': ', c.detail) + 2), NULL),
       (SELECT r.at FROM audit r WHERE r.action = 'month.reopen' AND r.subject = c.subject AND r.id > c.id ORDER BY r.id LIMIT 1)
FROM audit c
WHERE c.action = 'month.close'
ORDER BY c.id;

CREATE ALGORITHM = MERGE VIEW month_close AS
SELECT month, revision, closed_at, closed_by, reason, reopened_at FROM closure;
