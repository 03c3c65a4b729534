# Runs an XDC or QSF file in a safe interpreter, and prints what the file says about pins.
#
#   tclsh constraints.tcl FILE PORTS
#
# PORTS is a file with the design's port bits, one on each line, and may be empty. Each line of
# output has a line number of FILE, a kind and three values, with tabs between them. tcl.cpp reads
# them, and sets the limits on time and memory.

set max_commands 200000
set line 1

proc report {kind {first ""} {second ""} {third ""}} {
  set fields [list $::line $kind $first $second $third]
  puts [join [lmap field $fields {string map {\t " " \n " " \r " "} $field}] \t]
}

proc contents {path} {
  set channel [open $path]
  fconfigure $channel -encoding utf-8 -eofchar {}
  read $channel
}

# Parts a vendor's command into a dictionary of the options that take a value, and the other words.
# Options that take no value are true. A comment may follow the command with no semicolon.
proc parse_command {words valued} {
  set options {}
  set others {}
  for {set i 0} {$i < [llength $words]} {incr i} {
    set word [lindex $words $i]
    if {[string index $word 0] eq "#"} break
    if {[string tolower $word] in $valued} {
      dict set options [string tolower $word] [lindex $words [incr i]]
    } elseif {[regexp {^-[a-zA-Z]} $word]} {
      dict set options [string tolower $word] true
    } else {
      lappend others $word
    }
  }
  list $options $others
}

namespace eval vendor {
  variable has_unexpanded_wildcard false

  # Vivado

  proc get_ports {args} {
    variable has_unexpanded_wildcard
    lassign [parse_command $args {-filter -of_objects}] options patterns
    if {[dict size [dict remove $options -quiet -verbose -nocase]] > 0} {return {}}

    set found {}
    foreach pattern [expr {[llength $patterns] > 0 ? [concat {*}$patterns] : "*"}] {
      if {![regexp {[*?]} $pattern]} {
        lappend found $pattern
      } elseif {[llength $::ports] == 0} {
        set has_unexpanded_wildcard true
        lappend found $pattern
      } else {
        lappend found {*}[lsearch -all -inline $::ports [string map {[ \\[ ] \\]} $pattern]]
      }
    }
    return $found
  }

  proc set_property {args} {
    variable has_unexpanded_wildcard
    lassign [parse_command $args -dict] options words
    if {[dict exists $options -dict]} {
      set properties [dict get $options -dict]
    } else {
      set properties [lrange $words 0 1]
      set words [lrange $words 2 end]
    }
    if {[llength $properties] % 2 != 0 || [llength $words] == 0} {
      error "set_property takes a name, a value and the ports"
    }

    foreach {name value} $properties {
      set name [string toupper $name]
      set targets [concat {*}$words]
      if {$name eq "PACKAGE_PIN" && [llength $targets] == 0 && $has_unexpanded_wildcard} {
        set targets *
      }
      foreach target $targets {
        switch -- $name {
          PACKAGE_PIN - LOC {report pin $target $value}
          PULLTYPE {report pull $target [string toupper $value]}
          PULLUP - PULLDOWN {report pull $target [expr {[string is true -strict $value] ? $name : ""}]}
        }
      }
    }
  }

  proc create_clock {args} {
    lassign [parse_command $args {-name -period -waveform}] options targets
    if {![dict exists $options -period]} return
    set period [dict get $options -period]
    if {[string is double -strict $period]} {append period " ns"}
    foreach target [concat {*}$targets] {report clock $target $period}
  }

  # Quartus

  proc parse_assignment {words} {
    lassign [parse_command $words {-name -to -from -entity -section_id -library -comment -tag
                                   -hdl_version}] options values
    set defaults {-name "" -to "" -library "" -disable false -remove false}
    dict merge $defaults $options [list value [lindex $values 0]]
  }

  proc set_location_assignment {args} {
    set given [parse_assignment $args]
    if {[dict get $given -disable]} return
    if {[dict get $given -to] eq ""} {error "set_location_assignment takes a pin and -to a port"}
    if {[dict get $given -remove]} {
      report pin [dict get $given -to]
    } elseif {[regexp -nocase {^(?:PIN_)?([a-z]*[0-9]+)$} [dict get $given value] -> ball]} {
      report pin [dict get $given -to] $ball
    }
  }

  proc set_instance_assignment {args} {
    set given [parse_assignment $args]
    if {[dict get $given -disable]} return
    if {[string equal -nocase [dict get $given -name] WEAK_PULL_UP_RESISTOR]} {
      set is_on [string is true -strict [dict get $given value]]
      report pull [dict get $given -to] [expr {$is_on ? "PULLUP" : ""}]
    }
  }

  proc set_global_assignment {args} {
    set given [parse_assignment $args]
    if {[dict get $given -disable] || [dict get $given -remove]} return
    report global [dict get $given -name] [dict get $given value] [dict get $given -library]
  }

  proc set_parameter {args} {
    set given [parse_assignment $args]
    if {[dict get $given -disable] || [dict get $given -remove]} return
    report global PARAMETER [dict get $given -name]
  }

  # Any other command. The vendors' tools take the `[0]` of `led[0]` as text. Their commands for
  # timing and the like do not change what a design does.
  proc unknown {name args} {
    if {[llength $args] == 0 && [regexp {^([0-9]+|[*?])$} $name]} {return "\[$name\]"}
    if {$name in $::forbidden} {error "a pin file may not use the command $name"}
    if {[regexp -nocase {PACKAGE_PIN|\mPIN_} $args]} {error "there is no command $name"}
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
foreach command {get_ports set_property create_clock set_location_assignment set_instance_assignment
                 set_global_assignment set_parameter unknown package puts} {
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
