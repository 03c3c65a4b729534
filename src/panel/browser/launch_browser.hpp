#pragma once

#include <string>

namespace gamechip::panel {

/// Asks the desktop to show a page. False if there is no desktop or no browser to ask.
bool launch_browser(const std::string& url);

}  // namespace gamechip::panel
