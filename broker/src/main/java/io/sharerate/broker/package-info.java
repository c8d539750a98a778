/** Runs the local stack's Kafka broker. */
package io.sharerate.broker;
