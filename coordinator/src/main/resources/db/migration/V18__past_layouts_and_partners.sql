-- Every version of the saved layouts and of the partners' details, so that a stored file can be read as its job read it.
CREATE TABLE layout_version (
    id        BIGINT AUTO_INCREMENT PRIMARY KEY,
    partner   VARCHAR(40) NOT NULL,
    layout    VARCHAR(100) NOT NULL,
    -- NULL where the layout was forgotten.
    settings  MEDIUMTEXT,
    confirmed MEDIUMTEXT,
    saved_by  VARCHAR(100) NOT NULL,
    saved_at  DATETIME(3) NOT NULL,
    KEY by_layout (partner, layout, saved_at)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE partner_version (
    id       BIGINT AUTO_INCREMENT PRIMARY KEY,
    -- A JSON list of those that one edit or import changed.
    partners MEDIUMTEXT NOT NULL,
    saved_at DATETIME(3) NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Release 0.1.0 wrote both into the audit log as JSON, a layout's after its fingerprint.
INSERT INTO layout_version (partner, layout, settings, saved_by, saved_at)
SELECT subject, LEFT(detail, 32), IF(action = 'layout.save', SUBSTRING(detail, 34), NULL), actor, at
FROM audit
WHERE action = 'layout.delete' OR (action = 'layout.save' AND JSON_VALID(SUBSTRING(detail, 34)))
ORDER BY id;

INSERT INTO partner_version (partners, saved_at)
SELECT IF(action = 'partner.edit', CONCAT('[', detail, ']'), detail), at
FROM audit
WHERE action IN ('partner.edit', 'partner.import') AND JSON_VALID(detail)
ORDER BY id;
