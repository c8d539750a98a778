package io.sharerate.model;

/** What a chunk asks of a worker. Each worker undoes its own work. */
public enum Operation {
    MARK(Step.DELETE, WorkerKind.DELETE),
    PURGE(Step.DELETE, WorkerKind.DELETE),
    /** Removes rows of a {@link DiscardableTable}. */
    DISCARD(Step.DELETE, WorkerKind.DELETE),
    LOAD(Step.REGISTER, WorkerKind.REGISTER),
    UNMARK(Step.UNDO, WorkerKind.DELETE),
    UNLOAD(Step.UNDO, WorkerKind.REGISTER);

    private final Step step;
    private final WorkerKind worker;

    Operation(Step step, WorkerKind worker) {
        this.step = step;
        this.worker = worker;
    }

    public Step step() {
        return step;
    }

    public WorkerKind worker() {
        return worker;
    }
}
