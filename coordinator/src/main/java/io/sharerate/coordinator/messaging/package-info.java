/** The outbox, and its relays to Kafka and the webhook. */
package io.sharerate.coordinator.messaging;
