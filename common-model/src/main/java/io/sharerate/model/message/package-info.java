/** The messages on Kafka. */
package io.sharerate.model.message;
