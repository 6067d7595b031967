//! Lines, bands and bars over two labelled axes.

mod axis;
mod data;
mod drawing;

use std::rc::Rc;

pub use axis::{Axis, Measure};
pub use data::{PlotData, Series, Shape};
use drawing::{Drawing, rule};
use web_sys::Element;
use yew::prelude::*;

use super::DataTable;
use crate::game::fixed;

/// The props of a [`Plot`], and of its parts that pointing does not change.
#[derive(PartialEq, Properties)]
pub struct PlotProps {
    /// What it shows.
    pub data: Rc<PlotData>,
}

/// A plot, with its legend and its figures as a table. Pointing at it reads off the nearest values.
#[component]
pub fn Plot(PlotProps { data }: &PlotProps) -> Html {
    let (area, pointed) = (use_node_ref(), use_state_eq(|| None::<f64>));
    let on_point = {
        let (area, pointed) = (area.clone(), pointed.clone());
        move |event: PointerEvent| {
            let bounds = area.cast::<Element>().map(|area| area.get_bounding_client_rect());
            pointed.set(bounds.map(|bounds| (f64::from(event.client_x()) - bounds.x()) / bounds.width()));
        }
    };
    let place = pointed.and_then(|share| data.nearest(share));
    html! {
        <figure class="plot">
            <small class="up-name">{data.up.0}</small>
            {tick_labels("up", &data.up.1)}
            <div ref={area} class="area" onpointerdown={on_point.clone()} onpointermove={on_point}>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label={data.label}>
                    <Drawing {data} />
                    if let Some(place) = place {
                        {rule("cursor", [data.middle(place); 2], [0.0, 1.0])}
                    }
                </svg>
            </div>
            {tick_labels("along", &data.along.1)}
            <small class="along-name">{data.along.0}</small>
            <p class="reading">
                if let Some(place) = place {
                    for (name, figure) in data.heads().into_iter().zip(data.figures(place)) {
                        <span>{name}{": "}<b>{figure}</b>{" "}</span>
                    }
                } else {
                    {"Point at the plot, or touch it, to read its values."}
                }
            </p>
            <Legend {data} />
        </figure>
    }
}

/// The key to the series, and their figures as a table.
#[component]
fn Legend(PlotProps { data }: &PlotProps) -> Html {
    html! {
        <>
            if data.series.len() > 1 {
                <ul class="keys-to-plot">
                    for series in data.named() { <li><i class={series.class()} />{series.name}</li> }
                </ul>
            }
            <details>
                <summary>{"Figures"}</summary>
                <DataTable heads={data.heads().into_iter().map(AttrValue::from).collect::<Vec<_>>()} rows={data.rows()} />
            </details>
        </>
    }
}

/// The labels of an axis's ticks.
fn tick_labels(class: &'static str, axis: &Axis) -> Html {
    html! {
        <div {class} aria-hidden="true">
            for (tick, label) in axis.ticks() {
                <span style={format!("--at:{}", fixed(axis.share(tick), 4))}>{label}</span>
            }
        </div>
    }
}
