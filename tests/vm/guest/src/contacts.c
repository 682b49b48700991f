// SPDX-License-Identifier: MIT
/*
 * Moves the virtual board's switches: contacts MICROSECONDS:PIN:CLOSED...
 * Each time counts from the edge before it.
 */
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define PINS 28
#define LONGEST_SPIN_US 5000

static long now_us(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* A sleeping guest wakes when the host lets it, which could stretch a bounce into a press. */
static void wait_us(long delay)
{
	long end = now_us() + delay;

	if (delay > LONGEST_SPIN_US)
		usleep(delay);
	while (now_us() < end)
		;
}

static int fail(const char *what)
{
	perror(what);
	return 1;
}

int main(int count, char **edges)
{
	/* Above the game, and below the kernel's interrupt threads. */
	const struct sched_param priority = { .sched_priority = 10 };
	int lines[PINS] = { 0 };

	if (sched_setscheduler(0, SCHED_FIFO, &priority))
		return fail("real-time priority");
	for (int index = 1; index < count; index++) {
		unsigned int delay, pin, closed;
		const char *pull;
		char path[64];

		if (sscanf(edges[index], "%u:%u:%u", &delay, &pin, &closed) != 3 || pin >= PINS) {
			fprintf(stderr, "%s: not MICROSECONDS:PIN:CLOSED\n", edges[index]);
			return 2;
		}
		snprintf(path, sizeof(path), "/run/header/sim_gpio%u/pull", pin);
		if (!lines[pin] && (lines[pin] = open(path, O_WRONLY)) < 0)
			return fail(path);
		pull = closed ? "pull-down" : "pull-up";
		wait_us(delay);
		if (pwrite(lines[pin], pull, strlen(pull), 0) < 0)
			return fail(path);
	}
	return 0;
}
