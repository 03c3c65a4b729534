# Runs an XDC or QSF file in a safe interpreter, and prints the vendor's commands that it gives.
#
#   tclsh constraints.tcl FILE PORTS
#
# PORTS is a file with the design's port bits, one on each line, and may be empty. Each line of
# output has a line number of FILE, a kind, some words and a full stop, with tabs between them.
# tcl.cpp reads them, and sets the limits on time and memory.

set max_commands 200000
set line 1

proc report {kind args} {
  set fields [list $::line $kind {*}$args .]
  puts [join [lmap field $fields {string map {\t " " \n " " \r " "} $field}] \t]
}

proc contents {path} {
  set channel [open $path]
  fconfigure $channel -encoding utf-8 -eofchar {}
  read $channel
}

namespace eval vendor {
  proc get_ports {args} {
    set patterns [lsearch -all -inline -not -regexp $args {^-(quiet|verbose|nocase)$}]
    if {[lsearch $patterns -*] >= 0} {return {}}

    set found {}
    foreach pattern [expr {[llength $patterns] > 0 ? [concat {*}$patterns] : "*"}] {
      if {![regexp {[*?]} $pattern]} {
        lappend found $pattern
      } elseif {[llength $::ports] == 0} {
        report wildcard
        lappend found $pattern
      } else {
        lappend found {*}[lsearch -all -inline $::ports [string map {[ \\[ ] \\]} $pattern]]
      }
    }
    return $found
  }

  # Any other command. The vendors' tools take the `[0]` of `led[0]` as text.
  proc unknown {name args} {
    if {[llength $args] == 0 && [regexp {^([0-9]+|[*?])$} $name]} {return "\[$name\]"}
    if {$name in $::forbidden} {error "a pin file may not use the command $name"}
    report command $name {*}$args
  }

  proc package {args} {}
  proc puts {args} {}
}

fconfigure stdout -encoding utf-8 -buffering line
set ports [lsort [split [string trim [contents [lindex $argv 1]]] \n]]

interp create -safe sandbox
# A safe interpreter still has commands that wait, make pipes or tell of the host, so only the
# language itself is left.
set language {append apply array break case catch concat continue dict error eval expr for foreach
              format global if incr info join lappend lassign lindex linsert list llength lmap
              lrange lrepeat lreplace lreverse lsearch lset lsort proc regexp regsub return scan set
              split string subst switch unset uplevel upvar variable while}
set namespaces {chan clock encoding file unsupported zlib}
foreach name $namespaces {catch {interp eval sandbox namespace delete ::tcl::$name}}
foreach name {hostname loaded nameofexecutable} {
  catch {interp eval sandbox [list rename ::tcl::info::$name {}]}
}
foreach command [interp eval sandbox {info commands}] {
  if {$command ni $language} {interp hide sandbox $command}
}
set forbidden [list {*}[interp hidden sandbox] {*}$namespaces]
foreach command {get_ports unknown package puts} {
  interp alias sandbox $command {} vendor::$command
}
interp limit sandbox commands -value $max_commands

# The vendors' tools go on after a command that fails, so the commands are run one at a time.
set command ""
set number 0
foreach text [split [contents [lindex $argv 0]] \n] {
  incr number
  if {$command eq ""} {
    if {[regexp {^\s*(#|$)} $text]} continue
    set line $number
    report begin
  }
  append command $text \n
  if {![info complete $command]} continue

  if {[catch {interp eval sandbox $command} message details] == 1} {
    if {[lrange [dict get $details -errorcode] 0 1] eq {TCL LIMIT}} {
      report error "a pin file has a limit of $max_commands Tcl commands"
      exit
    }
    report warning [string range $message 0 200]
  }
  set command ""
}
if {$command ne ""} {report error "a brace, bracket or quotation mark is not closed"}
