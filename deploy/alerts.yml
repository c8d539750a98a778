# Example Prometheus rules. They expect the coordinators to be scraped as the job "sharerate".
# Every coordinator reports the same gauges, which is why those are taken with max().
groups:
  - name: sharerate
    rules:
      - alert: SharerateDown
        expr: absent(up{job="sharerate"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No coordinator can be scraped. They are down, or MySQL is.

      - alert: SharerateKafkaAway
        expr: max(sharerate_kafka_up) == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No coordinator reaches Kafka, so jobs wait.

      - alert: SharerateOutboxStuck
        expr: max by (topic) (sharerate_outbox_stuck_messages) > 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: Kafka does not take messages for {{ $labels.topic }}.

      - alert: SharerateNoWorker
        expr: max by (worker) (sharerate_workers) == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No {{ $labels.worker }} worker is consuming.

      - alert: SharerateJobFailed
        expr: max(sum by (instance) (sharerate_jobs{status="FAILED"})) > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A failed job holds its month until it is restarted or abandoned.

      - alert: SharerateJobSlow
        expr: max(sharerate_oldest_job_seconds{status="RUNNING"}) > 1800
        labels: {severity: warning}
        annotations:
          summary: A job has been running for {{ $value | humanizeDuration }}.

      - alert: SharerateJobForgotten
        expr: max by (status) (sharerate_oldest_job_seconds{status=~"AWAITING_APPROVAL|STOPPED"}) > 86400
        labels: {severity: warning}
        annotations:
          summary: A job has been {{ $labels.status }} for more than a day.

      - alert: SharerateChunksRetried
        expr: sum(increase(sharerate_chunk_retries_total{cause="failed"}[15m])) > 10
        labels: {severity: warning}
        annotations:
          summary: Chunks keep failing. The workers' logs say why.

      - alert: SharerateNewDeadLetters
        expr: max by (topic) (delta(sharerate_dead_letters[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: Messages have arrived on {{ $labels.topic }}.

      - alert: SharerateConsumersBehind
        expr: max by (topic) (sharerate_consumer_lag) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The consumers of {{ $labels.topic }} have not caught up in 30 minutes.

      - alert: SharerateWebhookFailing
        expr: max(sharerate_webhook_pending) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The webhook does not accept notices.
