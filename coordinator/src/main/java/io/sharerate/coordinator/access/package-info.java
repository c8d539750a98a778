/** Users, roles, tokens, the settings and the audit log. */
package io.sharerate.coordinator.access;
