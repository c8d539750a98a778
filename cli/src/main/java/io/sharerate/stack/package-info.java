/** Starts and stops a local stack of MySQL, Kafka, Redis and the services. */
package io.sharerate.stack;
