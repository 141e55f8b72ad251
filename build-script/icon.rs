//! Gives the Windows program its icon and its name, as Explorer shows them.

/// Without a resource compiler, the program is built all the same.
pub fn embed() {
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon("build-script/icon.ico");
    resource.set("ProductName", "MoonTaxi").set("FileDescription", "MoonTaxi");
    if let Err(error) = resource.compile() {
        println!("cargo::warning=moontaxi.exe gets no icon: no resource compiler works ({error})");
    }
}
