/* Runs a Windows command in a console of its own, and acts on that console as told.

   Usage: in-console.exe "COMMAND LINE"

   Each line of standard input is `key C`, which taps that character's key, or an ending: `break`
   for Ctrl+Break or `close` for closing the window. It succeeds only if the command then exits with
   status 0 and leaves the console's input mode as it found it. */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define EXIT_WAIT_MILLISECONDS 60000

static PROCESS_INFORMATION command;

static void require(BOOL holds, const char *otherwise) {
  if (holds) return;
  fprintf(stderr, "in-console: %s\n", otherwise);
  if (command.hProcess) TerminateProcess(command.hProcess, 1);
  exit(1);
}

static HANDLE open_console(const char *name) {
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
  HANDLE handle = CreateFileA(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              &inherited, OPEN_EXISTING, 0, NULL);
  require(handle != INVALID_HANDLE_VALUE, "there is no console");
  return handle;
}

static DWORD mode_of(HANDLE input) {
  DWORD mode = 0;
  require(GetConsoleMode(input, &mode), "cannot read the console's mode");
  return mode;
}

static void pause_while_it_runs(DWORD milliseconds) {
  require(WaitForSingleObject(command.hProcess, milliseconds) == WAIT_TIMEOUT, "the command exited too soon");
}

static void tap(HANDLE input, char character) {
  for (int down = 1; down >= 0; down--) {
    INPUT_RECORD record = {KEY_EVENT, {.KeyEvent = {down, 1, toupper(character), 0, {character}, 0}}};
    DWORD written;
    require(WriteConsoleInputW(input, &record, 1, &written), "cannot press a key");
  }
  /* The game takes taps that it reads together for a paste. */
  DWORD unread;
  while (GetNumberOfConsoleInputEvents(input, &unread) && unread > 0) pause_while_it_runs(10);
  pause_while_it_runs(300);
}

/* Windows delivers an event by starting a thread at CtrlRoutine, which Wine has but uses only for Ctrl+C. */
static void deliver(ULONG_PTR event) {
  void *routine = GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
  require(routine && CreateRemoteThread(command.hProcess, NULL, 0, routine, (void *)event, 0, NULL),
          "cannot deliver the event");
}

static DWORD wait_for_exit(DWORD limit) {
  DWORD status = 1;
  require(WaitForSingleObject(command.hProcess, limit) == WAIT_OBJECT_0, "the command did not exit");
  GetExitCodeProcess(command.hProcess, &status);
  return status;
}

static void start(char *line, DWORD flags, HANDLE input, HANDLE output) {
  STARTUPINFOA startup = {.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input,
                          .hStdOutput = output,
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  require(CreateProcessA(NULL, line, NULL, NULL, TRUE, flags, NULL, NULL, &startup, &command),
          "cannot start the command");
}

int main(int count, char **arguments) {
  require(count == 2, "usage: in-console.exe \"COMMAND LINE\"");
  /* A console with no window can be had only by starting again. */
  if (!getenv("IN_CONSOLE")) {
    SetEnvironmentVariableA("IN_CONSOLE", "1");
    start(GetCommandLineA(), CREATE_NO_WINDOW, GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE));
    return wait_for_exit(INFINITE);
  }

  HANDLE input = open_console("CONIN$");
  DWORD mode = mode_of(input);
  start(arguments[1], 0, input, open_console("CONOUT$"));
  while (mode_of(input) == mode) pause_while_it_runs(10);

  char line[16] = "";
  while (fgets(line, sizeof line, stdin) && strncmp(line, "key ", 4) == 0) tap(input, line[4]);
  BOOL closing = strcmp(line, "close\n") == 0;
  require(closing || strcmp(line, "break\n") == 0, "no ending was given");
  deliver(closing ? CTRL_CLOSE_EVENT : CTRL_BREAK_EVENT);
  require(wait_for_exit(EXIT_WAIT_MILLISECONDS) == 0, "the command's status is not 0");
  require(mode_of(input) == mode, "the console's mode was not restored");
  return 0;
}
