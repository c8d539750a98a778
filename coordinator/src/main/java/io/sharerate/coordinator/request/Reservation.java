package io.sharerate.coordinator.request;

import java.util.function.BooleanSupplier;

/**
 * A heavy request's share of the {@link MemoryBudget}, bound to its thread as a transaction is. Code that takes memory
 * in step with the data says so through the static methods, which may wait, or throw a {@link RefusedException}. On any other
 * thread they do nothing.
 */
public final class Reservation implements AutoCloseable {
    private static final ThreadLocal<Reservation> CURRENT = new ThreadLocal<>();
    /** A reservation grows by so much at least. The first step is free, so that small answers never wait. */
    private static final long STEP = 4L << 20;

    private final MemoryBudget budget;
    private final RequestKind kind;
    private final BooleanSupplier clientLeft;
    private long held;
    private long kept;
    private long largestBatch;

    private Reservation(MemoryBudget budget, RequestKind kind, BooleanSupplier clientLeft) {
        this.budget = budget;
        this.kind = kind;
        this.clientLeft = clientLeft;
        this.held = kind.bytes;
    }

    static Reservation open(MemoryBudget budget, RequestKind kind, BooleanSupplier clientLeft) {
        Reservation reservation = new Reservation(budget, kind, clientLeft);
        CURRENT.set(reservation);
        return reservation;
    }

    /** For what stays in memory until the request is answered. */
    public static void keep(long bytes) {
        Reservation current = CURRENT.get();
        if (current != null) {
            current.kept += bytes;
            current.cover();
        }
    }

    /** For a batch that is dropped before the next is read. */
    public static void borrow(long bytes) {
        Reservation current = CURRENT.get();
        if (current != null) {
            current.largestBatch = Math.max(current.largestBatch, bytes);
            current.cover();
        }
    }

    /** For an upper bound. One that is past the whole budget makes the request run alone. */
    public static void expect(long bytes) {
        Reservation current = CURRENT.get();
        if (current != null) {
            current.growTo(current.held + bytes);
        }
    }

    public static void stopIfClientLeft() {
        Reservation current = CURRENT.get();
        if (current != null) {
            stopIf(current.clientLeft);
        }
    }

    static void stopIf(BooleanSupplier clientLeft) {
        if (clientLeft.getAsBoolean()) {
            throw new RefusedException(ErrorCode.CLIENT_LEFT);
        }
    }

    private void cover() {
        long needed = kept + largestBatch - STEP;
        if (needed > budget.total()) {
            throw new RefusedException(ErrorCode.ANSWER_TOO_LARGE);
        }
        if (needed > held) {
            growTo(needed + STEP);
        }
    }

    private void growTo(long wanted) {
        long bytes = Math.min(wanted, budget.total());
        budget.grow(bytes - held, clientLeft);
        held = bytes;
    }

    @Override
    public void close() {
        CURRENT.remove();
        budget.release(kind, held);
    }
}
