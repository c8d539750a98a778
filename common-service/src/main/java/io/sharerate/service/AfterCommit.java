package io.sharerate.service;

import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Defers an action until the current transaction has committed. */
public final class AfterCommit {
    private AfterCommit() {}

    /** The action must be quick, and leave the database to another thread. */
    public static void run(Runnable action) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                action.run();
            }
        });
    }
}
