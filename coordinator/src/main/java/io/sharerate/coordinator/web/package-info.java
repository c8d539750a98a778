/** HTTP: what the API and the console share, such as the policy of roles, the error mapper and the limits on requests. */
package io.sharerate.coordinator.web;
