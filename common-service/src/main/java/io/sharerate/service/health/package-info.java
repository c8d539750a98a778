/** The health check of a service's Kafka consumers. */
package io.sharerate.service.health;
