-- Two queries for settlement, on MySQL 8.4 and MariaDB 10.11. They read the views, and a table of your own:
--
--   play (track_id, played_on, right_type, amount)
--
-- amount is what the play earned for that right, as an integer or DECIMAL in the smallest unit that you pay, such as won or
-- cents. docs/settlement.md explains the results.

SET @month = '2026-03';

-- The month's last close, and the one before it. Set them to other revisions of month_close to repeat a past run.
SET @revision = (SELECT revision FROM month_close WHERE month = @month ORDER BY closed_at DESC LIMIT 1);
SET @earlier = (SELECT revision FROM month_close WHERE month = @month ORDER BY closed_at DESC LIMIT 1 OFFSET 1);

-- 1. Where every amount of the month goes. The rows sum exactly to its plays. A month that was never closed gives none.
--
--   paid          to a partner's holder. Shares that total up to 100.06, as rounded ones do, are scaled down to 100.
--   no rate       No line applies to the track, right and day.
--   unclaimed     What the lines leave of 100.
--   over-claimed  The lines total more than 100.06, so nobody is paid for that track, right and day.

WITH closed AS (
    SELECT DISTINCT month, revision FROM month_close WHERE month = @month AND revision = @revision
),
-- What each track earned on each day, for each right. Text compares exactly, as in the views.
earned AS (
    SELECT CONVERT(track_id USING utf8mb4) COLLATE utf8mb4_bin AS track_id,
           CONVERT(right_type USING utf8mb4) COLLATE utf8mb4_bin AS right_type,
           DATE(played_on) AS day, SUM(amount) AS amount
    FROM play
    WHERE played_on >= DATE(CONCAT(@month, '-01')) AND played_on < DATE(CONCAT(@month, '-01')) + INTERVAL 1 MONTH
    GROUP BY 1, 2, 3
),
-- Every partner's lines that apply on that day, and their total. A line under ALL counts for every right.
claim AS (
    SELECT c.revision, e.track_id, e.right_type, e.amount, r.partner, r.holder, r.holder_name, r.share,
           SUM(r.share) OVER same_day AS total, ROW_NUMBER() OVER same_day AS n
    FROM closed c
    CROSS JOIN earned e
    LEFT JOIN share_rate_revision r
      ON r.month = c.month AND r.revision = c.revision AND r.track_id = e.track_id
     AND r.right_type IN (e.right_type, 'ALL')
     AND (r.start_date IS NULL OR r.start_date <= e.day)
     AND (r.end_date IS NULL OR r.end_date >= e.day)
    WINDOW same_day AS (PARTITION BY c.revision, e.track_id, e.right_type, e.day)
),
piece AS (
    SELECT revision, track_id, right_type, 'paid' AS part, partner, holder, holder_name,
           CAST(amount * share AS DECIMAL(50, 20)) / GREATEST(total, 100) AS amount
    FROM claim WHERE total <= 100.06
    UNION ALL
    SELECT revision, track_id, right_type,
           CASE WHEN total IS NULL THEN 'no rate' WHEN total < 100 THEN 'unclaimed' ELSE 'over-claimed' END, NULL, NULL, NULL,
           IF(total < 100, amount * (100 - total) * 0.01, amount)
    FROM claim WHERE n = 1 AND (total IS NULL OR total < 100 OR total > 100.06)
),
-- A holder goes by its ID, or by its name where it has none.
exact AS (
    SELECT revision, track_id, right_type, part, partner, holder, IF(holder IS NULL, holder_name, NULL) AS known_as,
           MAX(holder_name) AS holder_name, SUM(amount) AS amount
    FROM piece
    GROUP BY 1, 2, 3, 4, 5, 6, 7
),
-- Each piece is rounded down, and the units that a track then has left go to its largest remainders.
ranked AS (
    SELECT revision, part, partner, holder, known_as, holder_name, FLOOR(amount) AS units,
           ROUND(SUM(amount - FLOOR(amount)) OVER same_track, 6) AS left_over,
           ROW_NUMBER() OVER (same_track ORDER BY amount - FLOOR(amount) DESC, part, partner, holder, known_as) AS place
    FROM exact
    WINDOW same_track AS (PARTITION BY revision, track_id, right_type)
),
rounded AS (
    SELECT revision, part, partner, holder, known_as, holder_name,
           units + LEAST(1, GREATEST(0, left_over + 1 - place)) AS amount
    FROM ranked
)
SELECT part, partner, holder, MAX(holder_name) AS holder_name, SUM(amount) AS amount
FROM rounded
GROUP BY part, partner, holder, known_as
HAVING SUM(rounded.amount) <> 0
ORDER BY part, partner, holder, known_as;

-- 2. What changed between two closes: the first query for each, and the difference. The adjustments sum to zero.
--    A month with one close gives no rows. Down to "rounded", it differs from the first query only in "closed".

WITH closed AS (
    SELECT DISTINCT month, revision FROM month_close WHERE month = @month AND revision IN (@earlier, @revision)
),
-- What each track earned on each day, for each right. Text compares exactly, as in the views.
earned AS (
    SELECT CONVERT(track_id USING utf8mb4) COLLATE utf8mb4_bin AS track_id,
           CONVERT(right_type USING utf8mb4) COLLATE utf8mb4_bin AS right_type,
           DATE(played_on) AS day, SUM(amount) AS amount
    FROM play
    WHERE played_on >= DATE(CONCAT(@month, '-01')) AND played_on < DATE(CONCAT(@month, '-01')) + INTERVAL 1 MONTH
    GROUP BY 1, 2, 3
),
-- Every partner's lines that apply on that day, and their total. A line under ALL counts for every right.
claim AS (
    SELECT c.revision, e.track_id, e.right_type, e.amount, r.partner, r.holder, r.holder_name, r.share,
           SUM(r.share) OVER same_day AS total, ROW_NUMBER() OVER same_day AS n
    FROM closed c
    CROSS JOIN earned e
    LEFT JOIN share_rate_revision r
      ON r.month = c.month AND r.revision = c.revision AND r.track_id = e.track_id
     AND r.right_type IN (e.right_type, 'ALL')
     AND (r.start_date IS NULL OR r.start_date <= e.day)
     AND (r.end_date IS NULL OR r.end_date >= e.day)
    WINDOW same_day AS (PARTITION BY c.revision, e.track_id, e.right_type, e.day)
),
piece AS (
    SELECT revision, track_id, right_type, 'paid' AS part, partner, holder, holder_name,
           CAST(amount * share AS DECIMAL(50, 20)) / GREATEST(total, 100) AS amount
    FROM claim WHERE total <= 100.06
    UNION ALL
    SELECT revision, track_id, right_type,
           CASE WHEN total IS NULL THEN 'no rate' WHEN total < 100 THEN 'unclaimed' ELSE 'over-claimed' END, NULL, NULL, NULL,
           IF(total < 100, amount * (100 - total) * 0.01, amount)
    FROM claim WHERE n = 1 AND (total IS NULL OR total < 100 OR total > 100.06)
),
-- A holder goes by its ID, or by its name where it has none.
exact AS (
    SELECT revision, track_id, right_type, part, partner, holder, IF(holder IS NULL, holder_name, NULL) AS known_as,
           MAX(holder_name) AS holder_name, SUM(amount) AS amount
    FROM piece
    GROUP BY 1, 2, 3, 4, 5, 6, 7
),
-- Each piece is rounded down, and the units that a track then has left go to its largest remainders.
ranked AS (
    SELECT revision, part, partner, holder, known_as, holder_name, FLOOR(amount) AS units,
           ROUND(SUM(amount - FLOOR(amount)) OVER same_track, 6) AS left_over,
           ROW_NUMBER() OVER (same_track ORDER BY amount - FLOOR(amount) DESC, part, partner, holder, known_as) AS place
    FROM exact
    WINDOW same_track AS (PARTITION BY revision, track_id, right_type)
),
rounded AS (
    SELECT revision, part, partner, holder, known_as, holder_name,
           units + LEAST(1, GREATEST(0, left_over + 1 - place)) AS amount
    FROM ranked
),
compared AS (
    SELECT part, partner, holder, known_as, MAX(holder_name) AS holder_name,
           SUM(IF(revision = @earlier, amount, 0)) AS amount_before, SUM(IF(revision = @revision, amount, 0)) AS amount_after
    FROM rounded
    GROUP BY part, partner, holder, known_as
)
SELECT part, partner, holder, holder_name, amount_before, amount_after, amount_after - amount_before AS adjustment
FROM compared
WHERE amount_after <> amount_before AND (SELECT COUNT(*) FROM closed) = 2
ORDER BY part, partner, holder, known_as;
