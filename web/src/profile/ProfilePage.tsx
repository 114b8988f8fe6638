import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { listModes } from "../api/http";
import { useFetched } from "../hooks/useFetched";
import { useDates } from "../i18n";
import { syncQuietly, useProfile } from "../storage/profile";
import { Emblem } from "../ui/Emblem";
import { OfflinePage } from "../ui/OfflinePage";
import { Page } from "../ui/Page";
import { Account } from "./Account";
import { Devices } from "./Devices";
import { OwnData } from "./OwnData";
import { Ratings } from "./Ratings";
import { SignIn } from "./SignIn";
import "./strings";
import "./profile.css";

export default function ProfilePage() {
  const { t } = useTranslation("profile");
  const { day } = useDates();
  const profile = useProfile((state) => state.profile);
  const { value: modes, problem } = useFetched(listModes);
  useEffect(() => void syncQuietly(), []);
  if (problem) return <OfflinePage />;
  return (
    <Page
      title={profile?.name ?? t("title")}
      about={profile ? t("since", { date: day(profile.created) }) : t("none")}
      links={
        <Link href="/leaderboard" className="button">
          <Emblem icon="podium" />
          {t("leaderboard")}
        </Link>
      }
    >
      <div className="page-columns">
        <div className="page-column">{modes && <Ratings modes={modes} ratings={profile?.ratings ?? {}} />}</div>
        <div className="page-column">
          <Account profile={profile} />
          {profile && <Devices hasPassword={profile.has_password} />}
          {!profile?.has_password && <SignIn hasProfile={profile !== null} />}
          {profile && <OwnData hasPassword={profile.has_password} />}
        </div>
      </div>
    </Page>
  );
}
