-- What a person has confirmed about a saved layout, as a JSON list of keys.
-- A layout with no row here was saved by release 0.1.0, and its whole header counts as confirmed.
CREATE TABLE layout_confirmation (
    partner   VARCHAR(40) NOT NULL,
    layout    VARCHAR(100) NOT NULL,
    confirmed MEDIUMTEXT NOT NULL,
    PRIMARY KEY (partner, layout)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- The right of a partner's rows that name none.
CREATE TABLE partner_default_right (
    partner    VARCHAR(40) PRIMARY KEY,
    right_type VARCHAR(10) NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;
