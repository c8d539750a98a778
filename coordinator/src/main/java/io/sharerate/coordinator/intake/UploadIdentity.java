package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.Approval;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Sha256;
import io.sharerate.service.Json;
import java.time.YearMonth;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** When two uploads are the same one, and what the second does while the first is unfinished. */
final class UploadIdentity {
    /** What becomes of the unfinished job. */
    enum Repeat {
        /** It is the answer, as it is. */
        JOIN,
        FORCE,
        RESTART,
        /** It is abandoned, because it cannot do what is now asked: wait for a review, or go over a later job. */
        REPLACE
    }

    private UploadIdentity() {}

    /** Identities are stored, so only what was given goes in: a parameter that a later release adds changes none. */
    static String of(YearMonth month, List<String> sha256s, JobSource source) {
        SortedMap<String, Object> parameters = new TreeMap<>();
        Json.MAPPER.valueToTree(source.settings()).properties().forEach(setting -> {
            if (!Set.of("null", "false", "{}").contains(setting.getValue().toString())) {
                parameters.put(setting.getKey(), setting.getValue());
            }
        });
        parameters.put("month", month.toString());
        parameters.put("files", new TreeSet<>(sha256s));
        parameters.put("scope", String.valueOf(source.scope()));
        return Sha256.hex(Json.write(parameters));
    }

    /** What a partner sends is never the same upload as a job of staff, which it may not see or join. */
    static String of(YearMonth month, List<String> sha256s, JobRequest request) {
        String identity = of(month, sha256s, request.source());
        return request.sender() == null ? identity : Sha256.hex(identity + request.sender());
    }

    /** An upload is applied only once, unless a rerun is asked for. */
    static boolean refusesRepeat(Job latestRun, boolean rerun) {
        return latestRun.status() == JobStatus.COMPLETED && !rerun;
    }

    static Repeat repeat(
            Job unfinished, List<Hold> holds, JobRequest request, boolean rerun, boolean separateApprover) {
        if (unfinished.status() == JobStatus.AWAITING_APPROVAL) {
            if (rerun && !holds.stream().allMatch(Hold::yieldsToForce)) {
                return Repeat.REPLACE;
            }
            return Approval.forcePasses(request, holds, separateApprover) ? Repeat.FORCE : Repeat.JOIN;
        }
        // What staff have stopped stays so, however often a partner's feed sends it.
        if (request.sender() != null && unfinished.status() == JobStatus.STOPPED) {
            return Repeat.JOIN;
        }
        if (request.review() && !unfinished.request().review()) {
            return Repeat.REPLACE;
        }
        return unfinished.isHalted() ? Repeat.RESTART : Repeat.JOIN;
    }
}
