-- The partner that a user with the role PARTNER is bound to.
CREATE TABLE account_partner (
    account VARCHAR(100) PRIMARY KEY,
    partner VARCHAR(40) NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;
