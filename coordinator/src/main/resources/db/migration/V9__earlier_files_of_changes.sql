-- Release 0.1.0 did not record which tracks a file of changes sent, but the splits that it changed tell. Finding them
-- reads rates, so it is done for the six months that changed last, and only where no purge has removed the evidence.
INSERT INTO job_source
SELECT c.job_id, c.partner, c.right_type, 'LISTED', c.base_month, FALSE, NULL
FROM (SELECT month FROM revision GROUP BY month ORDER BY MAX(job_id) DESC LIMIT 6) recent
JOIN job j ON j.month = recent.month
JOIN job_catalog c ON c.job_id = j.id
WHERE j.kind = 'UPLOAD' AND j.status = 'COMPLETED'
  AND (NOT c.confirms OR JSON_UNQUOTE(JSON_EXTRACT(j.request, '$.source.scope')) = 'TRACKS')
  AND NOT EXISTS (SELECT 1 FROM revision r WHERE r.month IN (j.month, c.base_month) AND r.purged);

-- What each job added or removed, but for the splits that it took from its base as they were.
INSERT INTO job_track
SELECT DISTINCT o.job_id, s.partner, s.track_id, s.right_type, NULL
FROM job_source o
STRAIGHT_JOIN revision r ON r.job_id = o.job_id
STRAIGHT_JOIN split s FORCE INDEX (PRIMARY) ON s.month = r.month AND s.partner = o.partner AND s.right_type = o.right_type
WHERE o.sent = 'LISTED' AND r.revision IN (s.added_in, s.removed_in)
  AND (SELECT 1 FROM split b FORCE INDEX (PRIMARY)
       WHERE b.month = o.base_month AND b.partner = s.partner AND b.track_id = s.track_id AND b.right_type = s.right_type
         AND b.lines_id = s.lines_id LIMIT 1) IS NULL;

-- What the base then had, and the job left out.
INSERT INTO job_track
SELECT o.job_id, b.partner, b.track_id, b.right_type, NULL
FROM job_source o
STRAIGHT_JOIN revision r ON r.job_id = o.job_id
STRAIGHT_JOIN revision base ON base.month = o.base_month AND base.revision = (
    SELECT MAX(x.revision) FROM revision x WHERE x.month = o.base_month AND x.published_at <= r.published_at)
STRAIGHT_JOIN split b FORCE INDEX (PRIMARY) ON b.month = base.month AND b.partner = o.partner AND b.right_type = o.right_type
LEFT JOIN split s ON s.month = r.month AND s.partner = b.partner AND s.track_id = b.track_id AND s.right_type = b.right_type
    AND s.added_in = r.revision
WHERE o.sent = 'LISTED' AND b.added_in <= base.revision AND b.removed_in > base.revision AND s.track_id IS NULL;
