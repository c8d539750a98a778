package io.sharerate.coordinator.messaging;

import io.sharerate.service.Failures;
import io.sharerate.service.LogContext;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Posts the outbox's notices to the webhook. Any coordinator may deliver any of them. */
@Component
class WebhookRelay {
    private static final Logger LOG = LoggerFactory.getLogger(WebhookRelay.class);
    private static final int MAX_BACKOFF_SECONDS = 900;
    /** About a day's worth. */
    private static final int MAX_ATTEMPTS = 105;

    private final OutboxRepository repository;
    private final WebhookClient webhook;

    WebhookRelay(OutboxRepository repository, WebhookClient webhook) {
        this.repository = repository;
        this.webhook = webhook;
    }

    @Scheduled(fixedDelay = 1000)
    void deliverWhatIsDue() throws InterruptedException {
        if (!webhook.exists()) {
            return;
        }
        try {
            for (OutboxRepository.Notice notice : repository.dueNotices()) {
                // Postponing it claims it, and has it sent again should this coordinator die meanwhile.
                boolean claimed = repository.postponeNotice(
                        notice.id(), notice.attempts(), notice.attempts() + 1, 2 * WebhookClient.TIMEOUT.toSeconds());
                if (claimed && !deliver(notice)) {
                    return;
                }
            }
        } catch (RuntimeException e) {
            LOG.warn("The webhook's notices wait: {}", Failures.describe(e));
        }
    }

    private boolean deliver(OutboxRepository.Notice notice) throws InterruptedException {
        int attempt = notice.attempts() + 1;
        Optional<String> failure = webhook.post(notice.body());
        if (failure.isEmpty() || attempt >= MAX_ATTEMPTS) {
            repository.deleteNotice(notice.id());
        } else {
            long backoff = Math.min(MAX_BACKOFF_SECONDS, 1L << Math.min(notice.attempts(), 10));
            repository.postponeNotice(notice.id(), attempt, attempt, backoff);
        }
        failure.ifPresent(why -> LogContext.forJob(
                notice.job(),
                () -> LOG.warn("The webhook failed on attempt {} of {}: {}", attempt, MAX_ATTEMPTS, why)));
        return failure.isEmpty();
    }
}
