package io.sharerate.coordinator.job;

import java.util.List;

/** Whether a job's change may run without anyone looking at it. */
public enum Approval {
    /** Nothing speaks against the change, or it is the very one that was approved. */
    GRANTED,
    /** The guard would hold it, and its submitter approved it in advance with {@code force}. */
    FORCED,
    REQUIRED;

    /** A job that asks for a review waits whatever its change is, until it has been approved once. */
    public static boolean awaitsReview(Job job) {
        return job.request().review() && job.approvedFingerprint() == null;
    }

    /**
     * For a job that has not been approved.
     *
     * @param mayChangeRates also if it seems to change none, but has cells that were not read
     */
    public static Approval ofNew(
            JobRequest request, List<Hold> holds, boolean mayChangeRates, boolean separateApprover) {
        if (holds.isEmpty() || !mayChangeRates) {
            return GRANTED;
        }
        return forcePasses(request, holds, separateApprover) ? FORCED : REQUIRED;
    }

    /** For a job that was approved and has been planned again. The month may have moved on meanwhile. */
    public static Approval ofApproved(Job job, String fingerprint, boolean changesRates) {
        return fingerprint.equals(job.approvedFingerprint()) || !changesRates ? GRANTED : REQUIRED;
    }

    public static boolean needsSomeoneElse(Job job, String approver, boolean separateApprover) {
        return separateApprover && job.submittedBy().equals(approver);
    }

    /** {@code force} is its submitter's approval, so it counts only where a submitter may approve. */
    public static boolean forcePasses(JobRequest request, List<Hold> holds, boolean separateApprover) {
        return request.force()
                && !request.review()
                && !separateApprover
                && holds.stream().allMatch(Hold::yieldsToForce);
    }
}
